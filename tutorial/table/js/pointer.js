// Besides being tapped, a card of the hand can be dragged, and any card held down to be seen large.

/** @import { Table } from "./table.js" */
import { copyOf } from "./cards.js";
import { all, patch } from "./dom.js";
import { tapCard, tapPlace } from "./taps.js";

const DRAG_PX = 16;
const SLIP_PX = 32;
const HOLD_MS = 450;

export class Pointer {
  /** @type {{ x: number, y: number, code: string, slot: HTMLElement | null } | null} */
  down = null;
  /** @type {HTMLElement | null} The card under the finger, or the one that is seen large. */
  copy = null;
  isDragging = false;
  /** A drag or a hold is followed by a click, which must do nothing. */
  isSpent = false;
  holdTimer = 0;
  /** @type {Table["hand"]["picked"]} The cards that were lifted when the drag began. */
  picked = [];

  /** @param {Table} table */
  constructor(table) {
    const { root } = table;
    const { signal } = table.closing;
    this.table = table;
    root.addEventListener("pointerdown", (event) => this.press(event));
    root.addEventListener("contextmenu", (event) => this.down && event.preventDefault());
    root.addEventListener("click", (event) => this.swallow(event), { capture: true });
    addEventListener("pointermove", (event) => event.isPrimary && this.move(event), { signal });
    addEventListener("pointerup", (event) => event.isPrimary && this.lift(event), { signal });
    addEventListener("pointercancel", () => this.end(), { signal });
  }

  /** @param {MouseEvent} event */
  swallow(event) {
    if (this.isSpent && event.detail) event.stopImmediatePropagation();
    this.isSpent = false;
  }

  /** @param {PointerEvent} event */
  press({ target, clientX: x, clientY: y, button, isPrimary }) {
    this.end();
    this.isSpent = false;
    const drawn = /** @type {Element} */ (target).closest(".board [data-card]");
    if (!(drawn instanceof HTMLElement) || button || !isPrimary) return;
    const [code, slot] = [drawn.dataset.card ?? "", drawn.closest("button.slot")];
    this.down = { x, y, code, slot: /** @type {HTMLElement | null} */ (slot) };
    this.holdTimer = setTimeout(() => {
      this.showCopy(code, "large-view true-face");
      // A slow tap still lifts a card, but never plays one.
      this.isSpent = slot?.ariaPressed !== "false" || Boolean(this.table.screen.atOnce);
    }, HOLD_MS);
  }

  /** @param {string} code @param {string} style */
  showCopy(code, style) {
    this.copy?.remove();
    const [air] = all(this.table.root.parentElement ?? this.table.root, ".air");
    this.copy = air.appendChild(Object.assign(document.createElement("div"), { className: style }));
    patch(this.copy, copyOf(code));
  }

  /** @param {PointerEvent} event */
  move({ clientX: x, clientY: y }) {
    const { down, table } = this;
    if (!down || (!this.isDragging && Math.hypot(x - down.x, y - down.y) < DRAG_PX)) return;
    clearTimeout(this.holdTimer);
    if (!this.isDragging && !this.takeUp(down.slot)) return;
    const frame = table.root.getBoundingClientRect();
    this.copy?.style.setProperty("translate", `${x - frame.x}px ${y - frame.y}px`);
  }

  /** @param {HTMLElement | null} slot @returns {boolean} Whether its card can be dragged. */
  takeUp(slot) {
    const { table } = this;
    const held = table.hand.cards.find(({ id }) => String(id) === slot?.dataset.held);
    if (!slot || !held || !table.isReady || !table.screen.cards[held.code].tries.length)
      return false;
    this.picked = table.hand.picked;
    table.pick([held], null);
    this.showCopy(held.code, "dragged");
    this.copy?.style.setProperty("--w", `${all(slot, ".card")[0].offsetWidth}px`);
    this.isDragging = this.isSpent = true;
    return true;
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const { table, isDragging, down } = this;
    this.end();
    if (!isDragging || !down) return;
    const { clientX: x, clientY: y } = event;
    const shadow = /** @type {ShadowRoot} */ (table.root.getRootNode());
    const under = shadow.elementFromPoint(x, y);
    const aimed = /** @type {HTMLElement | null | undefined} */ (under?.closest("[data-place]"));
    const place = (under?.closest(".felt") && table.layout.dropsOn) || aimed?.dataset.place;
    if (place && table.tries.some((tried) => tried.place === place)) return tapPlace(table, place);
    const [held] = table.hand.picked;
    table.pick(this.picked, null);
    // A finger that only slipped meant a tap.
    if (held && Math.hypot(x - down.x, y - down.y) < SLIP_PX) tapCard(table, held, event);
  }

  end() {
    clearTimeout(this.holdTimer);
    this.copy?.remove();
    Object.assign(this, { down: null, copy: null, isDragging: false });
  }
}
