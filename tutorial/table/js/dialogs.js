/** @import { Content, Words } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */

import { blockView, toolsView } from "./blocks.js";
import { icon, prose } from "./cards.js";
import { all, h } from "./dom.js";
import { openSettings } from "./settings-dialog.js";

/** @param {Table} table @param {"menu" | "rules"} which */
export function openDialog(table, which) {
  /** @type {HTMLDialogElement} */ (all(table.root, `dialog.${which}`)[0]).showModal();
}

/** @param {Table} table @param {string[]} ids */
export function openRules(table, ids) {
  table.citedRules = ids;
  table.draw();
  openDialog(table, "rules");
}

/** @param {Table} table */
export function rulesDialog(table) {
  const { rules, words, rulesPage } = table.screen;
  const cited = table.citedRules.filter((id) => id in rules);
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    rulesPage && h("a", { href, target: "_blank" }, label);
  const game = rules[cited[0]]?.game;
  return h(
    "dialog",
    { key: "rules", class: "rules", "aria-label": words.ui.rules, "aria-describedby": "cited" },
    h(
      "div",
      { id: "cited" },
      cited.map((id) => [
        h("h3", {}, rules[id].title, h("code", { "aria-hidden": true }, id)),
        h("p", {}, prose(rules[id].text, words)),
        link(rulesPage + id, words.ui["try-rule"]),
      ]),
    ),
    closing(
      words,
      game && link(rulesPage.replace(/rule=$/, `rules=${game}`), words.ui["all-rules"]),
    ),
  );
}

/** @param {Table} table */
export function menuDialog(table) {
  const { menu, words } = table.screen;
  const onclick = () => openSettings(words, table.screen.lang);
  const settings = { type: "button", class: "action plain", "data-do": "settings", onclick };
  return (
    menu &&
    h(
      "dialog",
      { key: "menu", class: "menu", "aria-label": words.ui.menu },
      h("button", settings, icon("settings"), h("span", {}, words.settings.title)),
      toolsView(table),
      menu.map((block) => blockView(block, table)),
      closing(words),
    )
  );
}

/** @param {Words} words @param {Content} [beside] */
function closing(words, beside) {
  const button = h("button", { class: "control main" }, words.ui.close);
  return h("form", { key: "close", method: "dialog" }, beside, button);
}
