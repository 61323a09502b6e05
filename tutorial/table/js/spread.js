/** @import { SpreadFelt, Surface } from "./screen.d.ts" */
import { card, prose } from "./cards.js";
import { h } from "./dom.js";

/** Facts and rows of cards, with no game around them. @param {SpreadFelt} felt @param {Surface} surface */
export function spreadFelt({ givens, rows }, { words, look }) {
  return [
    givens.length > 0 &&
      h(
        "ul",
        { class: "givens" },
        givens.map((given) => h("li", {}, prose(given, words))),
      ),
    rows.map((row) =>
      h(
        "div",
        { class: "shown", style: `--cards: ${row.cards.length}` },
        row.label && h("span", { class: "caption" }, row.label),
        h(
          "div",
          { class: "row" },
          row.cards.map((code) => card(code, { words, look })),
        ),
      ),
    ),
  ];
}
