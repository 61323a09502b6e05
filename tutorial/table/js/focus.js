/** @import { Table } from "./table.js" */
import { all } from "./dom.js";

const HAND_STOP = '.slot[tabindex="0"]';
/** A slip of the finger should not double or claim, so passing comes before them. */
const LIKELY_MOVES = [".move.stepped", ".move.pass", ".move.check", ".move.lay", ".move"];

/** Keeps the keyboard's focus on the table, and on what the learner needs next. */
export class Focus {
  /** The place in the hand of the card that the Tab key stops at. */
  placeInHand = 0;
  /** The focus only waits where it is, and moves on when the table is ready. */
  resting = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const { root } = table;
    root.addEventListener("focusin", (event) => {
      const place = all(root, ".slot").indexOf(/** @type {HTMLElement} */ (event.target));
      this.resting = event.target === root;
      if (place < 0) return;
      this.placeInHand = place;
      this.markHandStop();
    });
    // The browser goes back to what opened a dialog, but that may be gone.
    const afterDialog = () => {
      if (!this.current || this.current.closest("dialog:not([open])")) this.moveOn();
    };
    root.addEventListener("close", afterDialog, { capture: true });
  }

  get current() {
    const shadow = /** @type {ShadowRoot} */ (this.table.root.getRootNode());
    return /** @type {HTMLElement | null} */ (shadow.activeElement);
  }

  /** A page that has a heading of its own is read from there instead. */
  takeOnArrival() {
    if (!document.querySelector("h1")) this.moveOn();
  }

  /** A pile or a meld is still there after a move on it, but the next move is elsewhere. */
  followTheMove() {
    if (this.current?.matches("button[data-place], .slot")) this.resting = true;
  }

  /** The hand is one stop for the Tab key, and the arrows move within it. */
  markHandStop() {
    const slots = all(this.table.root, ".slot");
    const stop = slots[this.placeInHand] ?? slots.at(-1);
    for (const slot of slots) {
      const wanted = slot === stop ? "0" : "-1";
      if (slot.getAttribute("tabindex") !== wanted) slot.setAttribute("tabindex", wanted);
    }
  }

  /** After drawing. @param {HTMLElement} was */
  keep(was) {
    const { root, isReady } = this.table;
    const { held } = was.dataset;
    // A card that joins or leaves a group is drawn anew.
    const same = held ? this.first(`[data-held="${held}"]`) : was.offsetParent && was;
    const dialog = root.querySelector("dialog[open]");
    if (dialog) return this.put(dialog.contains(was) ? was : this.first("dialog[open] .main"));
    const { resting } = this;
    if (same && !(resting && isReady)) {
      this.put(same);
      if (held) this.placeInHand = all(root, ".slot").indexOf(same);
      this.markHandStop();
      this.resting = resting;
    } else if (was.matches(".group, .ungroup")) this.put(this.first(HAND_STOP));
    else this.moveOn();
  }

  /** @param {Element} row The hand, the moves or the felt. */
  enter(row) {
    const likely = [HAND_STOP, ...LIKELY_MOVES, ".meld.target", "button"];
    likely.flatMap((selector) => all(row, selector))[0]?.focus();
  }

  toMoves() {
    this.put(this.first(...LIKELY_MOVES));
  }

  moveOn() {
    const { root, isReady } = this.table;
    this.put((isReady ? this.needed : this.first(HAND_STOP)) ?? root);
    this.resting = !isReady;
  }

  get needed() {
    const { question, cards } = this.table.screen;
    const hasCardToPlay = Object.values(cards).some(({ tries }) => tries.some((t) => t.legal));
    const isInHand = question ? ["pick", "order"].includes(question.form) : hasCardToPlay;
    const moves = isInHand ? [HAND_STOP] : [...LIKELY_MOVES, HAND_STOP];
    return this.first('footer [data-do="forward"]', "footer .main", ...moves, ".feed");
  }

  /** The first that is shown. @param {string[]} selectors */
  first(...selectors) {
    const found = selectors.flatMap((selector) => all(this.table.root, selector));
    return found.find((element) => element.offsetParent);
  }

  /** @param {HTMLElement | undefined} element */
  put(element) {
    const preventScroll = !this.table.root.hasAttribute("data-keyed");
    if (element !== this.current) element?.focus({ preventScroll });
  }
}
