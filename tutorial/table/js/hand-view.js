/** @import { Held } from "./hand.js" */
/** @import { Scene } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { inDigits } from "./answers.js";
import { card } from "./cards.js";
import { classes, h } from "./dom.js";
import { faceDown } from "./seats.js";
import { tapCard } from "./taps.js";

const FINGER_PX = 44;
const GAP_PX = 8;

/** @param {Table} table @param {Scene} scene */
export function handView(table, scene) {
  const { hand } = table;
  const { words, look } = table.surface;
  const cards = hand.rows.flat();
  const room = (table.boardWidth || innerWidth) - GAP_PX * (1 + hand.groups.length);
  const inRow = evenRow(cards.length, room);
  const [me] = scene.felt.seats;
  const ordering = table.screen.question?.form === "order";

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
        "aria-pressed": hand.picked.includes(held),
        onclick: (/** @type {MouseEvent} */ event) => tapCard(table, held, event),
      },
      card(held.code, { words, look, mark }),
    );
  };
  return h(
    "div",
    {
      key: "hand",
      class: classes({
        hand: true,
        even: !hand.groups.length,
        grouped: hand.groups.length,
        wraps: inRow < cards.length,
        look: look.includes("hand"),
      }),
      style: `--cards: ${hand.groups.length ? cards.length : inRow}; --groups: ${hand.groups.length}`,
      "data-place": "hand",
      role: "toolbar",
      "aria-label": words.ui.hand,
      "aria-description": cards.length ? words.ui["hand-keys"] : null,
    },
    hand.groups.map((group, place) => {
      const name = `${words.ui["group-name"]} ${inDigits(place + 1, words)}`;
      return h("div", { class: "group", role: "group", "aria-label": name }, group.map(slot));
    }),
    hand.rows.at(-1)?.map(slot),
    !cards.length && me?.size > 0 && faceDown(me),
  );
}

/** How many cards to put in a row, so that no row is left with one or two. @param {number} cards @param {number} room */
function evenRow(cards, room) {
  const fitting = Math.max(1, Math.floor(room / FINGER_PX));
  return Math.ceil(cards / Math.max(1, Math.ceil(cards / fitting)));
}
