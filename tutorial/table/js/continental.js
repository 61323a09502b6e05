/** @import { ContinentalFelt, Meld, Seat, Surface, Words } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { moveButton, pickedCardButtons } from "./buttons.js";
import { card, spokenName } from "./cards.js";
import { classes, h } from "./dom.js";
import { written } from "./hand.js";
import { namePlate, otherSeat, tappable } from "./seats.js";

const USUAL_SEATS = 4;

/** @param {ContinentalFelt} felt @param {Surface} surface */
export function continentalFelt(felt, surface) {
  const { look } = surface;
  return [
    h(
      "div",
      { class: classes({ others: true, crowd: felt.seats.length > USUAL_SEATS }) },
      surface.keepsSeats
        ? inFixedOrder(felt.seats, surface)
        : felt.seats.slice(1).map((seat) => otherSeat(seat, surface)),
    ),
    h(
      "div",
      { class: "play-area" },
      h(
        "div",
        { class: "piles" },
        tappable(
          "contract",
          "contract",
          contractInWords(felt),
          surface,
          h("span", { class: "caption" }, felt.round),
          h("b", {}, felt.contract),
        ),
        stockPile(felt, surface),
        discardPile(felt.pile, surface),
      ),
      h(
        "div",
        { class: classes({ melds: true, look: look.includes("melds") }) },
        felt.melds.map((meld) => laidMeld(meld, surface)),
      ),
    ),
  ];
}

/** @param {ContinentalFelt} felt @param {Words} words @param {string[]} hidden */
export function continentalOverview(felt, words, hidden) {
  const melds = felt.melds.map((meld) => meld.label);
  return [
    hidden.includes("contract") ? "" : contractInWords(felt),
    hidden.includes("pile") ? "" : pileInWords(felt.pile, words),
    ...melds,
  ];
}

/** @param {ContinentalFelt} felt */
function contractInWords({ round, contract }) {
  return `${round}: ${contract}`;
}

/** @param {ContinentalFelt["pile"]} top @param {Words} words */
function pileInWords(top, words) {
  const names = top.map((code) => (code ? spokenName(code, words) : words.ui["face-down"]));
  return `${words.ui.pile}: ${names.join() || words.ui.empty}`;
}

/** @param {Table} table */
export function continentalButtons(table) {
  const { screen, hand } = table;
  return [
    screen.buttons.map((button) => moveButton(table, button)),
    pickedCardButtons(table),
    hand.picked.length + hand.groups.length > 0 && groupButtons(table),
  ];
}

/** @param {Table} table */
function groupButtons(table) {
  const { screen, hand } = table;
  /** @param {string} name @param {(event: MouseEvent) => void} act */
  const wordButton = (name, act) => {
    const onclick = (/** @type {MouseEvent} */ event) =>
      event.detail <= 1 && table.isReady && act(event);
    const props = { key: name, type: "button", class: `move ${name}`, "data-do": name, onclick };
    return h("button", props, screen.words.ui[name]);
  };
  const group = (/** @type {MouseEvent} */ event) =>
    table.send("group", written([hand.groupPicked()]), event);
  const ungroup = () => {
    hand.loosen(hand.picked);
    table.pick([], null);
  };
  // Every group is laid, with the picked cards as one more.
  const lay = (/** @type {MouseEvent} */ event) => {
    if (hand.picked.length > 1) hand.groupPicked();
    table.send("lay", written(hand.groups), event);
  };
  return [
    hand.pickedAreGrouped
      ? wordButton("ungroup", ungroup)
      : hand.picked.length > 1 && !screen.picked && wordButton("group", group),
    screen.mayLay && hand.picked.length !== 1 && wordButton("lay", lay),
  ];
}

/** A class would lose track of players who changed places. @param {Seat[]} seats @param {Surface} surface */
function inFixedOrder(seats, surface) {
  const numbered = [...seats].sort((a, b) => b.place.localeCompare(a.place));
  return numbered.map((seat) =>
    seat === seats[0]
      ? h("div", { class: "seat below" }, namePlate(seat))
      : otherSeat(seat, surface),
  );
}

/** @param {ContinentalFelt} felt @param {Surface} surface */
function stockPile(felt, surface) {
  const name = surface.words.ui.stock;
  return tappable(
    "stock",
    "pile stock",
    `${name}: ${felt.stockCount}`,
    surface,
    h("span", { class: "spot" }, felt.stock > 0 && card(null, { mark: felt.stockCount })),
    h("span", { class: "caption" }, name),
  );
}

/** @param {ContinentalFelt["pile"]} top @param {Surface} surface */
function discardPile(top, surface) {
  const { words, look } = surface;
  return tappable(
    "pile",
    "pile",
    pileInWords(top, words),
    surface,
    h(
      "span",
      { class: "spot" },
      top.map((code) => card(code, { look })),
    ),
    h("span", { class: "caption" }, words.ui.pile),
  );
}

/** @param {Meld} meld @param {Surface} surface */
function laidMeld(meld, surface) {
  return tappable(
    meld.place,
    meld.ours ? "meld ours" : "meld",
    meld.label,
    surface,
    h(
      "span",
      { class: "row" },
      meld.cards.map((laid) => card(laid.card, { mark: laid.mark, look: surface.look })),
    ),
    h("span", { class: "number" }, meld.number),
  );
}
