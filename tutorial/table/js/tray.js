/** @import { Scene } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { answerButtons } from "./answers.js";
import { roundButton } from "./buttons.js";
import { listed } from "./cards.js";
import { h } from "./dom.js";
import { namePlate } from "./seats.js";

/** The strip above the hand, with the moves that can be made now. @param {Table} table @param {Scene} scene */
export function trayView(table, scene) {
  const { words, question } = table.screen;
  const { ui } = words;
  const moves =
    !table.playing && (question ? answerButtons(table, question) : table.layout.buttons?.(table));
  const sort = table.hand.order === "suit" ? ui["by-rank"] : ui["by-suit"];
  const [me] = scene.felt.seats;
  const sortable = me && table.hand.cards.length > 1 && question?.form !== "number";
  return h(
    "div",
    { key: "tray", class: "tray" },
    h("div", { class: "me", "data-place": me?.place }, me && namePlate(me)),
    h("div", { class: "moves", role: "toolbar", "aria-label": ui.moves }, moves),
    sortable && roundButton("sort", sort, () => sortHand(table)),
  );
}

/** @param {Table} table */
function sortHand(table) {
  const { hand, screen } = table;
  hand.chosenOrder = hand.order === "suit" ? "rank" : "suit";
  table.draw();
  const codes = hand.rows.flat().map((held) => held.code);
  table.announcer.tell([listed(screen.words.ui.hand, codes, screen.words)]);
}
