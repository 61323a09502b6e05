/** @import { SpreadFelt, Surface, Words } from "./screen.d.ts" */
import { card, listed, prose } from "./cards.js";
import { h } from "./dom.js";

/** A question and its cards, with no game around them. @param {SpreadFelt} felt @param {Surface} surface */
export function spreadFelt({ givens, prompt, given, rows }, { words, look }) {
  return [
    prompt &&
      h(
        "div",
        { class: "givens" },
        givens.length > 0 && h("p", {}, prose(givens.join(" "), words)),
        h("p", { class: "prompt" }, prose(prompt, words)),
        given && h("p", { class: "given" }, prose(given, words)),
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

/** @param {SpreadFelt} felt @param {Words} words */
export function spreadInWords({ givens, prompt, given, rows }, words) {
  // Once it is answered, the question is no news.
  if (given) return [given];
  return [...givens, ...rows.map((row) => listed(row.label, row.cards, words)), prompt];
}
