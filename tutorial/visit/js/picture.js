/** @import { App } from "./app.js" */
/** @import { Of, Spot } from "./visit.d.ts" */
import { BACK_ART, faceArt, iconArt, rankAndSuit, sixArt } from "../../table/js/art.js";
import { spokenName } from "../../table/js/cards.js";
import { h } from "../../table/js/dom.js";

/** @param {Spot} spot */
const spotStyle = ({ x, y, turn = 0 }) => `left:${x}cqw;top:${y}cqw;rotate:${turn}deg`;

/** @param {Of<"picture">} block @param {App} app */
export function pictureView({ about, cards, arrows, labels }, { words }) {
  const drawn = cards.map(({ card: code, pips, width, ...spot }) =>
    h("span", {
      class: code ? "drawn" : "drawn back",
      style: `${spotStyle(spot)};width:${width}cqw`,
      "data-card": code,
      "data-suit": code && rankAndSuit(code)[1],
      art: code ? (pips === null ? faceArt(code) : sixArt(code, pips)) : BACK_ART,
    }),
  );
  const named = cards.flatMap(({ card: code }) => (code ? spokenName(code, words) : []));
  const spoken = [about, ...named, ...labels.map((label) => label.text)].join(", ");
  return h(
    "div",
    { key: about, class: "scene", role: "img", "aria-label": spoken },
    drawn,
    arrows.map((spot) =>
      h("span", { class: "arrow", style: spotStyle(spot), art: iconArt("arrow") }),
    ),
    labels.map((label) => h("span", { class: "label", style: spotStyle(label) }, label.text)),
  );
}
