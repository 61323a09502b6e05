/** @import { Screen } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { blockInWords, sheetInWords } from "./blocks.js";
import { inSpeech, listed } from "./cards.js";
import { endingOf, leadOf } from "./coach.js";
import { all } from "./dom.js";
import { GAME_LAYOUTS } from "./games.js";
import { speakOut } from "./speech.js";

/** A screen reader misses what is in a live region before it has noticed the region. */
const NOTICED_MS = 300;
const KEPT_MS = 10_000;
const MOST_RECALLED = 8;
/** These stay on the screen while the learner tries things, and are not news each time. */
const STANDING_TONES = ["task", "say", "hint"];

/** Tells a screen reader each move, refusal and prompt, once. No other part of the table does. */
export class Announcer {
  /** @type {string[]} */ opening = [];
  /** @type {string[]} Those that have not played out yet. */ moves = [];
  /** @type {string[]} What follows the moves. */ closing = [];
  /** @type {string[]} What could not be heard yet. */ held = [];
  /** @type {string[]} For the device's own voice: the last move, and what follows it. */ aloud =
    [];
  isNoticed = false;
  /** The moves that were last said to be on offer. */
  buttons = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.region = document.createElement("div");
    this.region.className = "spoken";
    this.region.setAttribute("role", "log");
    this.region.setAttribute("aria-live", "polite");
    table.root.after(this.region);
    table.root.addEventListener("close", () => this.tell([]), { capture: true });
    setTimeout(() => {
      this.isNoticed = true;
      this.tell([]);
    }, NOTICED_MS);
  }

  /** Work out what is new in a screen. @param {Screen | null} before @param {Screen} screen */
  follow(before, screen) {
    this.tellMoves(0);
    const { title, log, frames, serial } = screen;
    const isNew = serial !== before?.serial;
    const isNewDeal = screen.deal !== before?.deal;
    const played = isNew ? frames.length : 0;
    const endsOtherwise = isNew && log.at(-1)?.text !== before?.log.at(-1)?.text;
    const hasMovedOn = isNewDeal || played > 0 || endsOtherwise || screen.phase !== before?.phase;
    const news = Math.max(played, isNewDeal ? MOST_RECALLED : Number(endsOtherwise));
    const standing = before && !hasMovedOn ? screenInWords(before, !isNew) : [];
    const known = standing.filter((text) => !this.closing.includes(text));
    this.opening = title === before?.title ? [] : [title];
    this.moves = log.slice(Math.max(0, log.length - news)).map((note) => note.text);
    const fresh = screenInWords(screen, true).filter((text) => !known.includes(text));
    this.aloud = [...this.moves.slice(-1), ...fresh];
    this.closing = [
      ...(screen.troubles ?? []).filter((text) => !before?.troubles?.includes(text)),
      ...fresh,
      ...(isNewDeal ? cardsInWords(screen) : []),
    ];
  }

  /** @param {number} left How many are still to play out. */
  tellMoves(left) {
    this.tell([...this.opening.splice(0), ...this.moves.splice(0, this.moves.length - left)]);
  }

  tellTheRest() {
    this.tellMoves(0);
    this.tell(this.closing.splice(0));
    this.tellTheButtons();
    this.read(this.aloud.splice(0));
  }

  /** @param {string} text */
  tellAside(text) {
    this.tell([text]);
    this.read([text]);
  }

  readAgain() {
    this.read(screenInWords(this.table.screen, true));
  }

  /** @param {string[]} texts */
  read(texts) {
    speakOut(texts, this.table.screen.words, this.table.screen.lang);
  }

  /** A sighted player sees them come and go above the hand. */
  tellTheButtons() {
    const { root, screen } = this.table;
    const buttons = screen.question ? [] : all(root, ".moves .move");
    const names = buttons.map((button) => button.ariaLabel ?? button.textContent).join(", ");
    if (names && names !== this.buttons) this.tell([`${screen.words.ui.moves}: ${names}`]);
    this.buttons = names;
  }

  /** @param {string[]} texts */
  tell(texts) {
    const { root, screen } = this.table;
    this.held.push(...texts.filter(Boolean));
    // Behind a dialog the region is inert.
    if (!this.isNoticed || root.querySelector("dialog[open]")) return;
    for (const text of this.held.splice(0)) {
      const line = document.createElement("p");
      line.lang = screen.lang;
      line.textContent = inSpeech(text, screen.words);
      this.region.append(line);
      setTimeout(() => line.remove(), KEPT_MS);
    }
  }
}

/** What a glance at a new table would show. @param {Screen} screen */
function cardsInWords({ game, scene: { felt, hand }, words, hidden = [] }) {
  const onTheFelt = GAME_LAYOUTS[game].overview?.(felt, words, hidden) ?? [];
  return [...onTheFelt, listed(words.ui.hand, hand[hand.usual], words)];
}

/** What a screen says once its moves are over. @param {Screen} screen @param {boolean} withRemarks */
function screenInWords(screen, withRemarks) {
  const { words, scene, sheet, notes, blocks = [] } = screen;
  const kept = notes.filter((note) => withRemarks || STANDING_TONES.includes(note.tone));
  const ending = endingOf(screen);
  return [
    ...(ending ? [`${ending.headline} ${ending.details}`.trim()] : []),
    ...(GAME_LAYOUTS[screen.game].inWords?.(scene.felt, words) ?? []),
    screen.stars?.text ?? "",
    ...sheetInWords(sheet),
    ...kept.map((note) => `${leadOf(note, words) ?? ""} ${note.text}`.trim()),
    ...blocks.flatMap(blockInWords),
  ];
}
