/** @import { Content } from "../../table/js/screen.d.ts" */
/** @import { App } from "./app.js" */
/** @import { Of, PageBlock } from "./visit.d.ts" */
import { prose, spokenName } from "../../table/js/cards.js";
import { h } from "../../table/js/dom.js";
import {
  buttonView,
  choiceView,
  confirmView,
  faceView,
  fieldView,
  fileView,
  linkView,
  packView,
  shareView,
} from "./page-controls.js";
import { stopView } from "./path.js";
import { pictureView } from "./picture.js";

/** Each block, with the page's remark under the control that it is about. @param {PageBlock[]} blocks @param {App} app @returns {Content[]} */
export function blocksView(blocks, app) {
  const { remark } = app.page;
  return blocks.map((block) => {
    const action = "submit" in block ? block.submit.do : "do" in block && block.do;
    return [pageBlockView(block, app), remark?.under === action && pageBlockView(remark, app)];
  });
}

/** @param {PageBlock} block @param {App} app @returns {Content} */
export function pageBlockView(block, app) {
  const { words } = app;
  switch (block.kind) {
    case "heading":
      return h(
        `h${block.level}`,
        { class: `heading ${block.style}`, tabindex: block.level === 1 ? -1 : null },
        prose(block.text, words),
        block.code && [" ", h("code", {}, block.code)],
      );
    case "text":
      if (block.style === "example") return h("code", { class: "example", lang: "en" }, block.text);
      return h("p", { key: block.style, class: block.style }, prose(block.text, words));
    case "bullets":
      return h(
        "ul",
        { class: "options" },
        block.items.map((item) => h("li", {}, prose(item, words))),
      );
    case "link":
      return linkView(block, app);
    case "stop":
      return stopView(block, app);
    case "share":
      return shareView(block, app);
    case "code":
      return h("img", { class: "qr-code", src: block.picture, alt: block.about });
    case "button":
      return buttonView(block, app);
    case "confirm":
      return confirmView(block, app);
    case "choice":
      return choiceView(block, app);
    case "field":
      return fieldView(block, app);
    case "form":
      return formView(block, app);
    case "file":
      return fileView(block, app);
    case "group":
      return h(
        "div",
        {
          key: `${block.style} ${block.rule}`,
          class: `group ${block.style}`,
          "data-rule": block.rule || null,
        },
        blocksView(block.blocks, app),
      );
    case "list":
      return h(
        "ul",
        { key: "list", class: `group list ${block.style}` },
        blocksView(block.blocks, app).map((item) => h("li", {}, item)),
      );
    case "tabs":
      return h("nav", { class: "tabs", "aria-label": block.label }, blocksView(block.blocks, app));
    case "fold":
      return h(
        "details",
        {},
        h("summary", {}, block.label),
        h("div", { class: "group" }, blocksView(block.blocks, app)),
      );
    case "progress":
      // A sentence says it all, and a screen reader would add a figure in its own language.
      return h("progress", { value: block.done, max: block.of, "aria-hidden": true });
    case "figures":
      return rowsView(
        "figures",
        block.rows.map(([label, figure]) =>
          h("tr", {}, h("th", { scope: "row" }, prose(label, words)), h("td", {}, figure)),
        ),
      );
    case "sheet":
      return scoreSheetView(block.rows);
    case "mastery":
      return masteryView(block.rows);
    case "terms":
      return termsView(block, app);
    case "cards":
      return h(
        "div",
        {
          key: block.style,
          class: block.style === "emblem" ? "emblem" : `cards ${block.style}`,
          ...(block.style === "emblem" ? { "aria-hidden": true } : { role: "status" }),
        },
        block.cards.map((code) => faceView(code, spokenName(code, words))),
      );
    case "picture":
      return pictureView(block, app);
    case "pack":
      return packView(block, app);
    case "table":
      // With `art`, what the table puts inside is left alone.
      return h("div", { key: "table", class: "seat", art: " " });
  }
}

/** @param {Of<"form">} block @param {App} app */
function formView({ blocks, submit }, app) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    app.press(submit.do, "", true);
  };
  const content = [blocksView(blocks, app), buttonView(submit, app, "submit")];
  return h("form", { class: "group", onsubmit }, content);
}

/** @param {string} style @param {Content} rows */
function rowsView(style, rows) {
  return h("table", { key: style, class: style }, h("tbody", {}, rows));
}

/** @param {string[][]} rows */
function scoreSheetView(rows) {
  const lines = rows.map((row, down) => {
    const isHeavy = down === 0 || down === rows.length - 1;
    const cells = row.map((text) => h(isHeavy && text ? "th" : "td", {}, text));
    return h("tr", {}, cells);
  });
  // Long names scroll sooner than break, so the keyboard must be able to reach it.
  return h("div", { key: "sheet", class: "scrolls", tabindex: 0 }, rowsView("score-sheet", lines));
}

/** @param {string[][]} rows */
function masteryView(rows) {
  const lines = rows.map(([rule, title, flag, dots, spoken]) =>
    h(
      "tr",
      { "data-rule": rule },
      h("th", { scope: "row" }, title),
      h(
        "td",
        {},
        flag && [h("mark", {}, flag), " "],
        h("span", { role: "img", "aria-label": spoken }, dots),
      ),
    ),
  );
  return rowsView("figures mastery", lines);
}

/** @param {Of<"terms">} block @param {App} app */
function termsView({ entries }, { words }) {
  const spoken = (/** @type {[string, string]} */ [lang, text]) =>
    h("span", { lang }, prose(text, words));
  return h(
    "dl",
    { class: "glossary" },
    entries.map(({ names, meaning }) => [
      h("dt", {}, spoken(names[0]), " ", spoken(names[1])),
      h("dd", {}, meaning.map(spoken)),
    ]),
  );
}
