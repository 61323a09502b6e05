/** @import { Message } from "../../visit/js/visit.d.ts" */
/** @import { App } from "../../visit/js/app.js" */
/** @import { Recording } from "./site.d.ts" */

/** Shows the screens that were drawn in advance, for as long as the person keeps to them. */
export class Opening {
  hasPlayed = false;

  /** @param {Recording} recording @param {App} app */
  constructor(recording, app) {
    this.recording = recording;
    this.app = app;
    /** @type {number | undefined} */
    this.at = recording.starts[location.search];
    this.show(false);
  }

  /** @param {Message} message @returns {boolean} Whether its answer was known. */
  answer(message) {
    const leads = this.at === undefined ? {} : this.recording.leads[this.at];
    this.at = leads[nameOf(message)];
    this.hasPlayed ||= message.kind === "tap";
    if (message.kind !== "go" || this.at !== undefined) return this.show(message.kind === "go");
    if (message.address.includes("lesson=")) return false;
    this.at = this.recording.starts[message.address];
    const isKnown = this.show(message.step);
    // A lesson that has been begun would not open at its start.
    if (this.hasPlayed) this.at = undefined;
    return isKnown;
  }

  /** @param {boolean} isAStep */
  show(isAStep) {
    if (this.at === undefined) return false;
    const page = this.recording.screens[this.at];
    // A screen that comes back must still be new to the table.
    const blocks = page.blocks.map((block) =>
      block.kind === "table"
        ? { ...block, screen: { ...block.screen, serial: --Opening.serial } }
        : block,
    );
    this.app.foresee({ ...page, blocks }, this.recording.words[page.lang], isAStep);
    return true;
  }

  static serial = 0;
}

/** As `opening.py` names it. @param {Message} message */
function nameOf(message) {
  if (message.kind === "tap") return `tap ${message.do} ${message.value}`;
  if (message.kind === "go" && message.step) return `go ${message.address}`;
  return message.kind === "speak" ? `speak ${message.lang}` : "";
}
