/** @import { Content, Question, Words } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { icon, prose } from "./cards.js";
import { h } from "./dom.js";
import { written } from "./hand.js";

const LONGEST_NUMBER = 3;

/** @param {string | number} number @param {Words} words */
export function inDigits(number, words) {
  return String(number).replace(/\d/g, (digit) => words.digits[Number(digit)]);
}

/** A number after one more key, which may be a digit of either script. @param {string} typed @param {string} key @param {Words} words */
function afterKey(typed, key, words) {
  if (key === "Backspace") return typed.slice(0, -1);
  const digit = key.length === 1 ? `0123456789${words.digits}`.indexOf(key) : -1;
  return digit < 0 ? typed : String(Number(typed + (digit % 10))).slice(0, LONGEST_NUMBER);
}

/** @param {Table} table @param {string} key @returns {boolean} Whether the key changed the number. */
export function typeKey(table, key) {
  const { typed, screen } = table;
  table.typed = afterKey(typed, key, screen.words);
  if (table.typed === typed) return false;
  table.draw();
  table.announcer.tell([`${screen.words.ui["your-answer"]}: ${typedNumber(table)}`]);
  return true;
}

/** @param {Table} table */
function typedNumber({ typed, screen }) {
  return inDigits(typed, screen.words) || "?";
}

/** The buttons that answer a question. @param {Table} table @param {Question} question @returns {Content[]} */
export function answerButtons(table, { form, options }) {
  const { hand, typed } = table;
  const { words } = table.screen;
  /** @param {string} key @param {string} answer @param {Content} label */
  const submit = (key, answer, label) =>
    h(
      "button",
      {
        key,
        type: "button",
        class: form === "choice" ? "move option" : "move check",
        "data-answer": key,
        "aria-disabled": !answer,
        onclick: (/** @type {MouseEvent} */ event) => answer && table.send("answer", answer, event),
      },
      h("span", {}, label),
    );
  if (form === "choice")
    return options.map(({ key, label }) => submit(key, key, prose(label, words)));
  if (form === "number") return [numberPad(table, submit("check", typed, words.ui.check))];
  const isWhole = form === "pick" || hand.picked.length === hand.cards.length;
  return [submit("check", isWhole ? written([hand.picked]) : "", words.ui.check)];
}

/** A phone's own keyboard would cover the cards. @param {Table} table @param {Content} check */
function numberPad(table, check) {
  const { words } = table.screen;
  /** @param {string} key @param {Content} label @param {string} [spoken] */
  const keyButton = (key, label, spoken) =>
    h(
      "button",
      {
        type: "button",
        class: "move key",
        "data-key": key,
        "aria-label": spoken,
        onclick: () => typeKey(table, key),
      },
      label,
    );
  const digits = [..."1234567890"].map((digit) => keyButton(digit, inDigits(digit, words)));
  return h(
    "div",
    { class: "pad" },
    h("output", { "aria-label": words.ui["your-answer"], "aria-live": "off" }, typedNumber(table)),
    digits.slice(0, 5),
    keyButton("Backspace", icon("erase"), words.ui.erase),
    digits.slice(5),
    check,
  );
}
