/** @import { Content, Tag, Words } from "./screen.d.ts" */
import { BACK_ART, faceArt, iconArt, rankAndSuit } from "./art.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const SUIT_OF_SYMBOL = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
const SYMBOL_IN_TEXT = /((?:10|[2-9AJQK])?[♠♥♦♣])/;
const CARD_BEFORE_A_CARD = /([♠♥♦♣])(?= (?:10|[2-9AJQK])[♠♥♦♣])/g;

/** @param {string} code @param {Words} words */
export function spokenName(code, words) {
  const [rank, suit] = rankAndSuit(code);
  return suit ? words.suits[suit].replace("%", words.ranks[rank]) : words.joker;
}

/** Cards by their names, after a label. With no cards it is empty. @param {string} label @param {string[]} codes @param {Words} words */
export function listed(label, codes, words) {
  const names = codes.map((code) => spokenName(code, words)).join(", ");
  return names && label ? `${label}: ${names}` : names;
}

/** @param {string} symbol Such as 9♥, or a suit alone. @param {Words} words */
function symbolName(symbol, words) {
  const [rank, suit] = [symbol.slice(0, -1), SUIT_OF_SYMBOL[symbol.slice(-1)]];
  return rank ? spokenName(rank + suit, words) : words.suitNames[suit];
}

/** Text for a screen reader, which would read 9♥ as "nine black heart suit", or not at all. @param {string} text @param {Words} words */
export function inSpeech(text, words) {
  const parts = text.replace(CARD_BEFORE_A_CARD, "$1,").split(SYMBOL_IN_TEXT);
  return parts.map((part, place) => (place % 2 ? symbolName(part, words) : part)).join("");
}

/** @param {string} mark @param {Words} words */
function markInWords(mark, { ui }) {
  return { "✓": ui["mark-right"], "✕": ui["mark-wrong"] }[mark] ?? mark;
}

/**
 * A card: face up if it has a code. Without `words` it is silent, for use inside something named.
 * `by` is spoken before its name.
 * @param {string | null} code
 * @param {{ words?: Words, look?: string[], mark?: string, by?: string, key?: string, art?: string }} how
 * @returns {Tag}
 */
export function card(code, { words, look = [], mark, by, key, art } = {}) {
  const name = words && [
    by && `${by}: `,
    code ? spokenName(code, words) : words.ui["face-down"],
    mark && `, ${markInWords(mark, words)}`,
  ];
  return h(
    "span",
    {
      key: key ?? code,
      class: `card${code ? "" : " back"}${code && look.includes(code) ? " look" : ""}`,
      "data-card": code,
      "data-suit": code && rankAndSuit(code)[1],
      role: name ? "img" : null,
      "aria-label": name?.join(""),
    },
    h("span", { class: "face", art: art ?? (code ? faceArt(code) : BACK_ART) }),
    mark && h("span", { class: "mark", "data-mark": mark }, prose(mark)),
  );
}

/** A second picture of a card, which is not to be counted among those on the table. @param {string | null} code */
export function copyOf(code) {
  const drawn = card(code);
  return { ...drawn, props: { ...drawn.props, "data-card": null } };
}

/**
 * Text in which cards and suits have their colour and, given `words`, their spoken names.
 * @param {string} text @param {Words} [words] @returns {Content}
 */
export function prose(text, words) {
  return text.split(SYMBOL_IN_TEXT).map((part, place) => {
    if (place % 2 === 0) return part;
    const suit = SUIT_OF_SYMBOL[part.slice(-1)];
    const name = words && symbolName(part, words);
    // The selector keeps a phone from drawing the suit as an emoji.
    const props = { class: "symbol", "data-suit": suit, role: name && "img", "aria-label": name };
    return h("span", props, `${part}\ufe0e`);
  });
}

/** @param {string} name */
export function icon(name) {
  return h("span", { class: "icon", art: iconArt(name) });
}
