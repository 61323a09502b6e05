/** @import { SpreadFelt, Surface, Words } from "./screen.d.ts" */
import { card, listed, prose } from "./cards.js";
import { classes, h } from "./dom.js";
import { nameView } from "./seats.js";

/** A question and its cards, with no game around them. @param {SpreadFelt} felt @param {Surface} surface */
export function spreadFelt({ givens, prompt, given, rows, ring }, { words, look }) {
  return [
    prompt &&
      h(
        "div",
        { class: "givens" },
        givens.length > 0 && h("p", {}, prose(givens.join(" "), words)),
        h("p", { class: "prompt" }, prose(prompt, words)),
        given && h("p", { class: "given" }, prose(given, words)),
      ),
    ring.length > 0 && ringView(ring, words),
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

/** The seats, from the bottom round to the right as play goes. @param {SpreadFelt["ring"]} seats @param {Words} words */
function ringView(seats, words) {
  const at = (/** @type {number} */ place) => {
    const turn = (2 * Math.PI * place) / seats.length;
    return `left:${50 + 50 * Math.sin(turn)}%;top:${50 + 50 * Math.cos(turn)}%`;
  };
  return h(
    "div",
    { class: "ring", role: "img", "aria-label": ringInWords(seats, words) },
    h("span", { class: "way" }, "↺"),
    seats.map((seat, place) =>
      h(
        "div",
        { class: classes({ plate: true, ours: !place, look: seat.marked }), style: at(place) },
        nameView(seat),
      ),
    ),
  );
}

/** @param {SpreadFelt["ring"]} seats @param {Words} words */
function ringInWords(seats, words) {
  return seats.length ? `${words.ui.seats}: ${seats.map((seat) => seat.name).join(", ")}` : "";
}

/** @param {SpreadFelt} felt @param {Words} words */
export function spreadInWords({ givens, prompt, given, rows, ring }, words) {
  // Once it is answered, the question is no news.
  if (given) return [given];
  const shown = rows.map((row) => listed(row.label, row.cards, words));
  return [ringInWords(ring, words), ...givens, ...shown, prompt];
}
