/** @import { Action, Block, Content, Curve, Words } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { card, prose } from "./cards.js";
import { classes, h } from "./dom.js";

/** Whatever the coach shows that is not a sentence. @param {Block} block @param {Table} table @returns {Content} */
export function blockView(block, table) {
  const { words } = table.screen;
  switch (block.kind) {
    case "heading":
      return h("h3", {}, block.text);
    case "remark":
      return h("p", { class: "remark" }, prose(block.text, words));
    case "folded":
      return h(
        "details",
        { key: "folded" },
        h("summary", {}, block.text),
        h(
          "ul",
          {},
          block.lines.map((line) => h("li", {}, prose(line, words))),
        ),
      );
    case "work":
      return h("label", { class: "work" }, block.text, h("progress", { value: block.share }));
    case "cards":
      return h(
        "div",
        { class: "labelled" },
        block.cards.map(({ card: code, label, lit }) =>
          h(
            "figure",
            {},
            card(code, { words, look: lit ? [code] : [] }),
            h("figcaption", {}, label),
          ),
        ),
      );
    case "grid":
      return gridView(block.rows, words);
    case "action":
      return actionView(block, table);
    case "chips":
      return h(
        "div",
        { class: "chips", role: "group", "aria-label": block.text || null },
        block.text && h("span", {}, block.text),
        block.actions.map((action) => actionView(action, table)),
      );
    case "sides":
      return h(
        "div",
        { class: "sides" },
        block.columns.map((lines) =>
          h(
            "div",
            {},
            lines.map((line) => h("p", {}, prose(line, words))),
          ),
        ),
      );
    case "tally":
      return h(
        "dl",
        { class: "tally" },
        block.bars.map(({ label, text, share, right }) =>
          h(
            "div",
            { class: classes({ right }), style: `--share: ${share}` },
            h("dt", {}, right && "✓ ", prose(label, words)),
            h("dd", {}, text),
          ),
        ),
      );
    case "score":
      return sheetView(block.rows, words);
    case "bars":
      return barsView(block);
    case "curve":
      return curveView(block, table);
  }
}

/** What is announced of a block. Buttons speak when they are reached. @param {Block} block @returns {string[]} */
export function blockInWords(block) {
  switch (block.kind) {
    case "remark":
    case "work":
      return [block.text];
    case "sides":
      return block.columns.flat();
    case "score":
      return sheetInWords(block.rows);
    case "tally":
      return sheetInWords(block.bars.map(({ label, text }) => [label, text]));
    default:
      return [];
  }
}

/** @param {[string, string][]} sheet */
export function sheetInWords(sheet) {
  return sheet.map((row) => row.join(": "));
}

/** The projector's switches. @param {Table} table */
export function toolsView(table) {
  const rows = table.screen.tools?.map((block) => blockView(block, table));
  return rows && h("div", { key: "tools", class: "tools" }, rows);
}

/** @param {[string, string][]} sheet @param {Words} words */
export function sheetView(sheet, words) {
  const rows = sheet.map(([label, figure]) =>
    h("tr", {}, h("th", { scope: "row" }, prose(label, words)), h("td", {}, figure)),
  );
  return h("table", { key: "sheet", class: "sheet" }, h("tbody", {}, rows));
}

/** @param {string[][]} rows @param {Words} words */
function gridView(rows, words) {
  const cell = (/** @type {string} */ text, /** @type {boolean} */ heads) =>
    h(heads && text ? "th" : "td", {}, prose(text, words));
  const lines = rows.map((row, down) =>
    h(
      "tr",
      {},
      row.map((text, across) => cell(text, !down || !across)),
    ),
  );
  return h("table", { class: "grid" }, h("tbody", {}, lines));
}

/** @param {Action} action @param {Table} table */
function actionView(action, table) {
  const isSwitch = action.on !== null;
  return h(
    "button",
    {
      key: `${action.do} ${action.value}`,
      type: "button",
      class: classes({ action: true, [action.tone ?? "plain"]: true }),
      role: isSwitch ? "switch" : null,
      "aria-checked": action.on,
      "aria-disabled": table.screen.more || null,
      "data-do": action.do,
      "data-value": action.value,
      onclick: (/** @type {MouseEvent} */ event) => {
        if (table.screen.more) return;
        if (!isSwitch) /** @type {Element} */ (event.target).closest("dialog")?.close();
        table.send(action.do, action.value, event);
      },
    },
    h("span", {}, prose(action.label, table.screen.words)),
  );
}

/** @param {Extract<Block, { kind: "bars" }>} chart */
function barsView({ text, bars }) {
  return h(
    "figure",
    { class: "bars" },
    h("figcaption", {}, text),
    h(
      "dl",
      {},
      bars.map((bar) =>
        h("div", { style: `--share: ${bar.share}` }, h("dt", {}, bar.label), h("dd", {}, bar.text)),
      ),
    ),
  );
}

/** A tap on it goes to that point of the hand. @param {Curve} curve @param {Table} table */
function curveView({ text, heights, mark, label, scale, at, flags }, table) {
  const last = Math.max(1, heights.length - 1);
  const x = (/** @type {number} */ place) => (100 * place) / last;
  const y = (/** @type {number} */ height) => 100 * (1 - height);
  const points = heights.flatMap((up, place) => (up === null ? [] : [[x(place), y(up)]]));
  const [from, to] = [points[0]?.[0] ?? 0, points.at(-1)?.[0] ?? 0];
  const art = `<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="${from},${y(mark)} ${points.join(" ")} ${to},${y(mark)}"/>
    <path class="level" d="M0 ${y(mark)}H100"/><path class="now" d="M${x(at)} 0V100"/>
    <polyline points="${points.join(" ")}"/></svg>`;
  const go = (/** @type {MouseEvent} */ event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    table.send("go", String(Math.round((last * (event.clientX - box.x)) / box.width)), event);
  };
  return h(
    "figure",
    { key: "curve", class: "curve" },
    h("figcaption", {}, h("span", {}, text), h("span", { class: "legend" }, label)),
    h(
      "div",
      { class: "plot", onclick: go },
      h("span", { art }),
      h(
        "span",
        { class: "scale" },
        scale.map((end) => h("span", {}, end)),
      ),
      flags.map((flag) =>
        h("i", {
          class: flag.tone,
          style: `left:${x(flag.at)}%;top:${y(heights[flag.at] ?? mark)}%`,
        }),
      ),
    ),
  );
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
