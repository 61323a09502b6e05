/** @import { Held } from "./hand.js" */
/** @import { Scene } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { inDigits } from "./answers.js";
import { card, spokenName } from "./cards.js";
import { all, classes, h } from "./dom.js";
import { faceDown } from "./seats.js";

const FINGER_PX = 44;

/** @param {Table} table @param {Scene} scene */
export function handView(table, scene) {
  const { hand } = table;
  const { words, look } = table.surface;
  const cards = hand.rows.flat();
  const inRow = evenRow(cards.length, table.root);
  const [me] = scene.felt.seats;
  const ordering = table.screen.question?.form === "order";
  // The hand is one stop for the Tab key, and the arrows move within it.
  const stop = cards.find((held) => held.id === table.lastFocused) ?? cards[0];

  const slot = (/** @type {Held} */ held) => {
    const isNewest = !cards.some((other) => other.code === held.code && other.id > held.id);
    const place = ordering && hand.picked.indexOf(held) + 1;
    const told = isNewest || table.screen.game === "spread" ? scene.marks[held.code] : undefined;
    const mark = place ? inDigits(place, words) : told;
    return h(
      "button",
      {
        key: held.id,
        type: "button",
        class: "slot",
        "data-held": held.id,
        tabindex: held === stop ? 0 : -1,
        "aria-label": [spokenName(held.code, words), mark].filter(Boolean).join(", "),
        "aria-pressed": hand.picked.includes(held),
        onclick: (/** @type {MouseEvent} */ event) => table.tapCard(held, event),
      },
      card(held.code, { look, mark }),
    );
  };
  return h(
    "div",
    {
      key: "hand",
      class: classes({
        hand: true,
        even: !hand.groups.length,
        wraps: inRow < cards.length,
        look: look.includes("hand"),
      }),
      style: `--cards: ${hand.groups.length ? cards.length : inRow}; --groups: ${hand.groups.length}`,
      "data-place": "hand",
      role: "toolbar",
      "aria-label": words.ui.hand,
      onkeydown: (/** @type {KeyboardEvent} */ event) =>
        table.screen.keys?.[event.key] || moveFocus(event),
    },
    hand.groups.map((group) => h("div", { class: "group" }, group.map(slot))),
    hand.rows.at(-1)?.map(slot),
    !cards.length && me?.size > 0 && faceDown(me),
  );
}

/** How many cards to put in a row, so that no row is left with one or two. @param {number} cards @param {Element} root */
function evenRow(cards, root) {
  const width = root.querySelector(".board")?.clientWidth || root.clientWidth || innerWidth;
  const fitting = Math.max(1, Math.floor((width - 8) / FINGER_PX));
  return Math.ceil(cards / Math.max(1, Math.ceil(cards / fitting)));
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const slots = all(/** @type {Element} */ (event.currentTarget), ".slot");
  const now = slots.indexOf(/** @type {HTMLElement} */ (event.target));
  /** @type {Record<string, number>} */
  const places = {
    ArrowLeft: now - 1,
    ArrowRight: now + 1,
    ArrowUp: now - 1,
    ArrowDown: now + 1,
    Home: 0,
    End: -1,
  };
  if (!(event.key in places)) return;
  event.preventDefault();
  slots.at(places[event.key] % slots.length)?.focus();
}
