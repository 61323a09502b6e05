// What a screen reader needs of Streamlit's widgets, which take no roles and announce nothing.

/** @import { App } from "../../visit/js/app.js" */
import { inSpeech } from "../../table/js/cards.js";

/** If Streamlit renames the class, a card in a label is left red and unnamed. @param {App} app */
function nameCardsInLabels({ words }) {
  for (const card of document.querySelectorAll(".stMarkdownColoredText")) {
    const text = (card.textContent ?? "").replace("\ufe0e", "");
    card.setAttribute("data-suit", "SHDC".charAt("♠♥♦♣".indexOf(text.slice(-1))));
    card.setAttribute("role", "img");
    card.setAttribute("aria-label", inSpeech(text, words));
  }
}

/** The visit's own announcer speaks for the form too, so nothing is said twice. @param {App} app */
export function watchTheForm(app) {
  new MutationObserver(() => {
    if (!app.page.isAForm) return;
    nameCardsInLabels(app);
    app.news.follow();
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}
