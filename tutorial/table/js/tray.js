/** @import { Button, Content, Scene } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { answerButtons } from "./answers.js";
import { icon, prose } from "./cards.js";
import { h } from "./dom.js";
import { namePlate } from "./seats.js";

const MOST_BUTTONS = 3;

/** The strip above the hand, with the moves that can be made now. @param {Table} table @param {Scene} scene */
export function trayView(table, scene) {
  const { ui } = table.screen.words;
  const moves = table.playing ? [] : moveButtons(table);
  const sort = table.hand.order === "suit" ? ui["by-rank"] : ui["by-suit"];
  const [me] = scene.felt.seats;
  const sortable = me && table.hand.cards.length > 1 && table.screen.question?.form !== "number";
  return h(
    "div",
    { key: "tray", class: "tray" },
    h("div", { class: "me", "data-place": me?.place }, me && namePlate(me)),
    h("div", { class: "moves", role: "group", "aria-label": ui.moves }, moves),
    sortable && iconButton("sort", sort, () => table.sort()),
  );
}

/** @param {string} name @param {string} label @param {() => void} act */
function iconButton(name, label, act, disabled = false) {
  const props = { key: name, type: "button", class: "round", "data-do": name, title: label };
  return h(
    "button",
    { ...props, "aria-label": label, "aria-disabled": disabled, onclick: act },
    icon(name),
  );
}

/** @param {Table} table @returns {Content[]} */
function moveButtons(table) {
  const { screen, hand } = table;
  if (screen.question) return answerButtons(table, screen.question);
  /** @param {Button} button */
  const moveButton = (button) =>
    h(
      "button",
      {
        key: button.verb === "bid" ? "bid" : button.move,
        type: "button",
        class: `move ${button.verb}`,
        "data-move": button.move,
        "aria-label": button.spoken === button.label ? null : button.spoken,
        title: button.note?.text,
        onclick: (/** @type {MouseEvent} */ event) => table.send("move", button.move, event),
      },
      h("span", {}, prose(button.label, screen.words)),
    );
  const bids = screen.buttons.filter((button) => button.verb === "bid");
  const stepper = bids.length > 0 && [
    iconButton("lower", screen.words.ui.lower, () => table.stepBid(-1, bids), !table.bid),
    moveButton(bids[table.bid]),
    iconButton(
      "higher",
      screen.words.ui.higher,
      () => table.stepBid(1, bids),
      !bids[table.bid + 1],
    ),
  ];
  return [
    stepper,
    screen.buttons.filter((button) => !bids.includes(button)).map(moveButton),
    waysOffered(table).map(moveButton),
    table.makesGroups && hand.picked.length + hand.groups.length > 0 && groupButtons(table),
  ];
}

/** A button for each way would cover the melds, so many ways wait for a tap on one. @param {Table} table */
function waysOffered({ tries, aimedAt }) {
  const legal = tries.filter((tried) => tried.legal);
  if (aimedAt) return legal.filter((tried) => tried.place === aimedAt);
  return legal.length > MOST_BUTTONS ? legal.slice(0, 1) : legal;
}

/** @param {Table} table */
function groupButtons(table) {
  const { screen, hand } = table;
  /** @param {string} name @param {(event: MouseEvent) => void} onclick */
  const wordButton = (name, onclick) =>
    h(
      "button",
      { key: name, type: "button", class: `move ${name}`, "data-do": name, onclick },
      screen.words.ui[name],
    );
  return [
    hand.pickedAreGrouped
      ? wordButton("ungroup", (event) => table.ungroup(event))
      : hand.picked.length > 1 && wordButton("group", (event) => table.group(event)),
    screen.mayLay && hand.picked.length !== 1 && wordButton("lay", (event) => table.lay(event)),
  ];
}
