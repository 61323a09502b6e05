/** @import { Held } from "./hand.js" */
/** @import { Table } from "./table.js" */
import { openRules } from "./dialogs.js";
import { all } from "./dom.js";
import { springBack } from "./motion.js";

/** One tap lifts a card and explains it. Where cards are played singly, a second plays it. @param {Table} table @param {Held} held @param {MouseEvent} event */
export function tapCard(table, held, event) {
  if (table.line.waiting) return;
  const { hand, screen } = table;
  const { tries } = screen.cards[held.code];
  const noteOn = (/** @type {Held} */ { code }) => ({ ...screen.cards[code].note, card: code });
  const playable = tries.find((tried) => tried.legal);
  if (screen.question?.form === "pick" || screen.question?.form === "order") {
    hand.toggle(held);
    table.pick(hand.picked, null);
  } else if (table.layout.picksSeveral) {
    hand.toggle(held);
    const [only, ...more] = hand.picked;
    table.pick(hand.picked, only && !more.length ? noteOn(only) : null);
  } else if (screen.atOnce) {
    table.send("move", tries[0].move, event);
  } else if (!hand.picked.includes(held)) {
    const refused = tries.length > 0 && !playable;
    const isFirstChoice = !table.aside;
    table.pick(refused ? [] : [held], noteOn(held));
    if (refused) springBack(all(table.root, `[data-held="${held.id}"] .card`)[0]);
    // Later taps, and any before it is the time for cards, only ask about a card.
    const isATry =
      isFirstChoice &&
      Object.values(screen.cards).some((card) => card.tries.some((way) => way.legal));
    if (refused && isATry && screen.reportsRefusals) table.send("move", tries[0].move);
  } else if (!playable) {
    table.pick([], null);
  } else if (event.detail <= 2) {
    table.send("move", playable.move);
  }
}

/** A tap on a part of the felt, with or without a picked card, or the drop of a card there. @param {Table} table @param {string} place @param {MouseEvent} [event] */
export function tapPlace(table, place, event) {
  const { screen, hand } = table;
  const say = (/** @type {string} */ word, aimedAt = "") =>
    table.pick(hand.picked, { text: screen.words.ui[word], rules: [], tone: "info" }, aimedAt);
  const tries = table.tries.filter((tried) => tried.place === place);
  const legal = tries.filter((tried) => tried.legal);
  const own = screen.places[place];
  // A card that is dropped on the pile never asks for the pile's own card.
  const ownIsLegal = event && screen.buttons.some((button) => button.move === own);
  const move = ownIsLegal ? own : ((legal[0] ?? tries[0])?.move ?? own);
  if (screen.explained[place]) openRules(table, screen.explained[place]);
  else if (legal.length > 1) {
    say("which", place);
    table.focus.toMoves();
  } else if (move) table.send("move", move, event);
  else if (screen.mayMove && place.startsWith("meld")) say("pick-first");
}
