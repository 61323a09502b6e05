/** @import { Screen } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */

import { soundOf } from "./moments.js";
import { motionIsWelcome } from "./motion.js";
import { isOnAStep } from "./steps.js";

const CARD_MS = 850;
const WORD_MS = 500;
/** Screens. A table that is further behind the other players catches up at once. */
const MOST_BEHIND = 2;

/** All that can change while the serial stays the same. @param {Screen} screen */
function wording({ lang, troubles, step }) {
  return `${lang} ${troubles} ${step}`;
}

/** Plays out the moves that a screen brings, one after another. */
export class Playback {
  playing = false;
  framesLeft = 0;
  frameTimer = 0;
  /** @type {Screen[]} Screens that came while the moves of an earlier one were playing out. */
  queue = [];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    // A tap while moves play out skips to their end, and does nothing else.
    const hurry = (/** @type {MouseEvent} */ event) => {
      if (!this.playing || /** @type {Element} */ (event.target).closest("dialog")) return;
      if (isOnAStep(event)) return;
      event.stopPropagation();
      if (event.detail <= 1) this.skip();
    };
    table.root.addEventListener("click", hurry, { capture: true });
  }

  get latest() {
    return this.queue.at(-1) ?? this.table.screen;
  }

  /** @param {Screen} screen */
  receive(screen) {
    const { latest, queue } = this;
    const waitsItsTurn = latest.more || (screen.amongPeople && queue.length < MOST_BEHIND);
    if (screen.serial === latest.serial && queue.length) queue.splice(-1, 1, screen);
    else if (screen.serial !== latest.serial && this.playing && waitsItsTurn) queue.push(screen);
    else {
      this.queue = [];
      this.begin(screen);
    }
  }

  skip() {
    while (this.playing) this.end();
  }

  /** @param {Screen} screen @returns {void} */
  begin(screen) {
    const { table } = this;
    const isNew = screen.serial !== table.screen.serial;
    if (!isNew && wording(screen) === wording(table.screen)) return;
    clearTimeout(this.frameTimer);
    table.turnTo(screen);
    this.framesLeft = isNew && motionIsWelcome() ? screen.frames.length : 0;
    this.playing = this.framesLeft > 0;
    if (isNew && !this.playing)
      soundOf(screen.frames.filter((frame) => frame.flights.length).at(-1));
    if (this.playing && screen.opening) table.draw(screen.opening);
    this.playOn();
  }

  playOn() {
    if (!this.framesLeft) return this.end();
    const { table } = this;
    const { frames, more } = table.screen;
    const { scene, flights } = frames[frames.length - this.framesLeft];
    this.framesLeft -= 1;
    table.draw(scene, flights);
    soundOf({ scene, flights });
    table.announcer.tellMoves(this.framesLeft);
    const pause = flights.length ? CARD_MS + 200 * Math.min(2, flights.length - 1) : WORD_MS;
    const isLast = !this.framesLeft && !more;
    this.frameTimer = setTimeout(() => this.playOn(), isLast ? pause * 0.6 : pause);
  }

  end() {
    clearTimeout(this.frameTimer);
    Object.assign(this, { playing: false, framesLeft: 0 });
    const next = this.queue.shift();
    if (next) this.begin(next);
    else this.table.settle();
  }
}
