/** @import { App } from "./app.js" */
/** @import { Of } from "./visit.d.ts" */
import { iconArt } from "../../table/js/art.js";
import { prose } from "../../table/js/cards.js";
import { h } from "../../table/js/dom.js";
import { faceView, linkView } from "./page-controls.js";

/** A lesson or a test on the course's map. @param {Of<"stop">} stop @param {App} app */
export function stopView({ cards, stars, said, ...link }, app) {
  const picture = cards.length
    ? h(
        "span",
        { class: "medal", "aria-hidden": true },
        cards.map((code) => faceView(code, "")),
      )
    : h("span", { class: "medal", art: iconArt("flag") });
  const won = h(
    "span",
    { class: "stars", role: "img", "aria-label": said },
    h("span", {}, "★".repeat(stars)),
    "☆".repeat(3 - stars),
  );
  const words = h(
    "span",
    {},
    h("b", {}, prose(link.label, app.words)),
    h("span", { class: "how" }, won, ` ${link.note}`),
    h("small", {}, prose(link.about, app.words)),
  );
  return h("a", linkView({ ...link, kind: "link" }, app).props, picture, words);
}
