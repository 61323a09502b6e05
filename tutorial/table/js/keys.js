/** @import { Table } from "./table.js" */
import { typeKey } from "./answers.js";
import { all } from "./dom.js";
import { isOnAStep } from "./steps.js";

const SKIPPING_KEYS = ["Enter", " ", "Escape"];

/** @param {Table} table */
export function listenForKeys(table) {
  const { root } = table;
  root.addEventListener("keydown", (event) => {
    // Otherwise the key would also act on the notebook or the page around the table.
    event.stopPropagation();
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (isForTheTable(table, event) && !actOnKey(table, event)) pressKey(table, event);
  });
  root.addEventListener("keyup", () => root.toggleAttribute("data-keyed", true));
  const fromAnywhere = (/** @type {KeyboardEvent} */ event) => {
    const isOurs = root.isConnected && table.screen.ownsKeys && isForTheTable(table, event);
    if (isOurs) actOnKey(table, event);
  };
  addEventListener("keydown", fromAnywhere, { signal: table.closing.signal });
}

/** @param {Table} table @param {KeyboardEvent} event */
function isForTheTable({ root }, { ctrlKey, metaKey, altKey }) {
  return !(ctrlKey || metaKey || altKey || root.querySelector("dialog[open]"));
}

/** The screen's own keys. Letters go by their place, so that they work on a Bengali keyboard too. @param {Table} table @param {KeyboardEvent} event */
function actOnKey(table, event) {
  const action = table.screen.keys?.[event.code.match(/^Key(.)/)?.[1].toLowerCase() ?? event.key];
  if (!action) return false;
  event.preventDefault();
  // A key that is held down must not pile up steps that go on after it is let go.
  if (!(event.repeat && table.line.waiting)) table.send(action);
  return true;
}

/** @param {Table} table @param {KeyboardEvent} event */
function pressKey(table, event) {
  const pressesAStep = event.key !== "Escape" && isOnAStep(event);
  if (table.playing && SKIPPING_KEYS.includes(event.key) && !pressesAStep) {
    event.preventDefault();
    if (!event.repeat) table.playback.skip();
  } else if (event.key === "Escape") {
    table.pick([], null);
  } else if (table.screen.question?.form === "number" && typeKey(table, event.key)) {
    all(table.root, ".check")[0].focus();
  } else if (moveFocus(table, event)) {
    event.preventDefault();
  }
}

/** Left and right go along the hand or the moves; up and down go from one to the other. @param {Table} table @param {KeyboardEvent} event */
function moveFocus(table, { key, target }) {
  const row = /** @type {Element} */ (target).closest(".hand, .moves, .felt");
  if (!row) return false;
  const buttons = all(row, "button");
  const now = buttons.indexOf(/** @type {HTMLElement} */ (target));
  /** @type {Record<string, number>} */
  const along = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 };
  // Where the screen has taken left and right, up and down do their work.
  if (table.screen.keys?.ArrowLeft) Object.assign(along, { ArrowUp: now - 1, ArrowDown: now + 1 });
  if (key in along) buttons.at(along[key] % buttons.length)?.focus();
  else if (key === "ArrowUp" || key === "ArrowDown") changeRow(table, row, key === "ArrowUp");
  else return false;
  return true;
}

/** The rows go by where they lie, for a question's answers are under its cards. @param {Table} table @param {Element} row @param {boolean} up */
function changeRow({ root, focus }, row, up) {
  const rows = all(root, ".felt, .moves, .hand")
    .filter((other) => other.querySelector("button"))
    .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y);
  const next = rows[rows.indexOf(/** @type {HTMLElement} */ (row)) + (up ? -1 : 1)];
  if (next) focus.enter(next);
}
