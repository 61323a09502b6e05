/** @import { Screen } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { isStep } from "./steps.js";

const PATIENCE_MS = 6000;
const THINKING_MS = 45_000;

/** The line to the host: one tap at a time, marked on the table until its answer comes. */
export class Line {
  waiting = false;
  /** @type {Element[]} */ marked = [];
  /** @type {string[]} Steps that wait their turn, for a tap must name the screen that it is for. */
  steps = [];
  answerTimer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** Marking is all that is drawn here, so that a slow phone shows it in its next frame. @param {string} action @param {string | undefined} value @param {Element[]} tapped */
  send(action, value, tapped) {
    const { table } = this;
    const { serial, thinks, patient } = table.screen;
    Object.assign(this, { waiting: true, marked: tapped });
    for (const element of tapped) element.setAttribute("data-sent", "");
    table.root.removeAttribute("data-ready");
    const wait = thinks ? THINKING_MS : PATIENCE_MS;
    if (!patient) this.answerTimer = setTimeout(() => table.sayNoAnswer(), wait);
    table.emit({ serial, do: action, value });
  }

  /** Call when a new screen has come. If it cannot be stepped through, the steps lapse. */
  sendNextStep() {
    const step = this.steps.shift();
    if (step && isStep(this.table.screen, step)) this.table.send(step);
    else this.steps = [];
  }

  stopWaiting() {
    clearTimeout(this.answerTimer);
    for (const element of this.marked) element.removeAttribute("data-sent");
    Object.assign(this, { waiting: false, marked: [] });
  }

  /** The computer thinks of its next move while the last one plays out. @param {Screen} screen */
  askForMore(screen) {
    if (!screen.more) return;
    this.answerTimer = setTimeout(() => this.table.sayNoAnswer(), THINKING_MS);
    this.table.emit({ serial: screen.serial, do: "more" });
  }
}
