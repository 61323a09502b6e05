/** @import { Button } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { icon, inSpeech, prose } from "./cards.js";
import { classes, h } from "./dom.js";

const MOST_WAYS = 3;

/** One that is `stepped` stays the same button as its move changes. @param {Table} table @param {Button} button */
export function moveButton(table, button, stepped = false) {
  const { words } = table.screen;
  const more = [button.spoken !== button.label && button.spoken, button.note?.text];
  return h(
    "button",
    {
      key: stepped ? "stepped" : button.move,
      type: "button",
      class: classes({ move: true, [button.verb]: true, stepped }),
      "data-move": button.move,
      "aria-description": inSpeech(more.filter(Boolean).join(". "), words) || null,
      title: button.note?.text,
      onclick: (/** @type {MouseEvent} */ event) => table.send("move", button.move, event),
    },
    h("span", {}, prose(button.label, words)),
  );
}

/** The moves of the picked card. A button for each would cover the felt, so many wait for a tap on it. @param {Table} table */
export function pickedCardButtons(table) {
  const legal = table.tries.filter((tried) => tried.legal);
  const aimed = legal.filter((tried) => tried.place === table.aimedAt);
  const offered = aimed.length ? aimed : legal.slice(0, legal.length > MOST_WAYS ? 1 : MOST_WAYS);
  return offered.map((way) => moveButton(table, way));
}

/** @param {string} name @param {string} label @param {() => void} act */
export function roundButton(name, label, act, disabled = false) {
  const props = { key: name, type: "button", class: "round", "data-do": name, title: label };
  return h(
    "button",
    { ...props, "aria-label": label, "aria-disabled": disabled, onclick: act },
    icon(name),
  );
}
