/** @import { Held } from "./hand.js" */
/** @import { Button, Content, Flight, Note, Scene, Screen, Surface, Tap } from "./screen.d.ts" */

import { afterKey } from "./answers.js";
import { download } from "./blocks.js";
import { coachView, menuDialog, rulesDialog, scrollFeed } from "./coach.js";
import { continentalFelt } from "./continental.js";
import { all, h, patch } from "./dom.js";
import { Hand, written } from "./hand.js";
import { handView } from "./hand-view.js";
import { glide, motionIsWelcome, springBack } from "./motion.js";
import { spreadFelt } from "./spread.js";
import { trayView } from "./tray.js";
import { twentyNineFelt } from "./twenty-nine.js";

/** @type {Record<string, { felt: (felt: Scene["felt"], surface: Surface) => Content, groups: boolean }>} */
const GAME_LAYOUTS = {
  "twenty-nine": { felt: twentyNineFelt, groups: false },
  continental: { felt: continentalFelt, groups: true },
  spread: { felt: spreadFelt, groups: false },
};
const CARD_MS = 850;
const WORD_MS = 500;
const PATIENCE_MS = 6000;
const THINKING_MS = 45_000;

/** Shows screens and turns taps into moves. It knows no rule. */
export class Table {
  hand = new Hand();
  /** @type {Note | null} What the last tap on a card or a number had to say. */ aside = null;
  /** @type {string[]} */ citedRules = [];
  /** Which of the legal bids is on the button. */ bid = 0;
  /** The number that is being given as an answer. */ typed = "";
  framesLeft = 0;
  playing = false;
  waiting = false;
  lastFocused = 0;
  /** The part of the table that was tapped, when the picked card can go there in several ways. */
  aimedAt = "";
  timer = 0;
  patience = 0;
  /** @type {Screen[]} Screens that came while the moves of an earlier one were playing out. */
  queue = [];
  /** @type {string[]} */ aid = [];

  /** @param {HTMLElement} root @param {Screen} screen @param {(tap: Tap) => void} emit */
  constructor(root, screen, emit) {
    this.root = root;
    this.emit = emit;
    this.screen = screen;
    this.scene = screen.scene;
    root.addEventListener("keydown", (event) => this.pressKey(event));
    addEventListener("keydown", (event) => {
      if (root.isConnected && this.screen.ownsKeys) this.actOnKey(event);
    });
    root.addEventListener("click", (event) => this.hurry(event), { capture: true });
    root.addEventListener("focusin", (event) => {
      const { held } = /** @type {HTMLElement} */ (event.target).dataset;
      if (held) this.lastFocused = Number(held);
    });
    this.settle();
    this.askForMore(screen);
    new ResizeObserver(() => this.draw()).observe(root);
  }

  /** @param {Screen} screen */
  show(screen) {
    const latest = this.queue.at(-1) ?? this.screen;
    if (screen.serial !== latest.serial) {
      clearTimeout(this.patience);
      if (screen.file) download(screen.file);
      this.askForMore(screen);
      if (this.playing && latest.more) return void this.queue.push(screen);
    } else if (this.queue.length) return void this.queue.splice(-1, 1, screen);
    this.queue = [];
    this.present(screen);
  }

  /** The computer thinks of its next move while the last one plays out. @param {Screen} screen */
  askForMore(screen, waited = 0) {
    if (!screen.more) return;
    if (waited >= THINKING_MS) this.sayNoAnswer();
    this.emit({ serial: screen.serial, do: "more" });
    this.patience = setTimeout(() => this.askForMore(screen, waited + PATIENCE_MS), PATIENCE_MS);
  }

  sayNoAnswer() {
    this.waiting = false;
    this.pick([], { text: this.screen.words.ui["no-answer"], rules: [], tone: "refused" });
  }

  /** @param {Screen} screen */
  present(screen) {
    const isNew = screen.serial !== this.screen.serial;
    const wording = (/** @type {Screen} */ shown) =>
      `${shown.lang} ${shown.troubles} ${shown.step}`;
    if (!isNew && wording(screen) === wording(this.screen)) return;
    clearTimeout(this.timer);
    if (screen.deal !== this.screen.deal) this.hand.clear();
    Object.assign(this, { screen, aside: null, waiting: false }, isNew && { bid: 0, typed: "" });
    if (isNew) this.hand.arrange(screen.arranged);
    if (!isNew || !motionIsWelcome()) return this.settle();
    this.framesLeft = screen.frames.length;
    this.playing = this.framesLeft > 0;
    if (screen.opening) this.draw(screen.opening);
    this.playOn();
  }

  /** The moves since the last screen play out one after another. */
  playOn() {
    const frame = this.screen.frames.at(-this.framesLeft);
    if (!this.framesLeft || !frame) return this.settle();
    this.framesLeft -= 1;
    this.draw(frame.scene, frame.flights);
    const pause = frame.flights.length
      ? CARD_MS + 200 * Math.min(2, frame.flights.length - 1)
      : WORD_MS;
    this.timer = setTimeout(
      () => this.playOn(),
      this.framesLeft || this.screen.more ? pause : pause * 0.6,
    );
  }

  /** @returns {void} */
  settle() {
    clearTimeout(this.timer);
    Object.assign(this, { playing: false, framesLeft: 0, aid: this.screen.aid ?? [] });
    const next = this.queue.shift();
    if (next) return this.present(next);
    this.draw(this.screen.scene);
    this.hand.sent = [];
  }

  /** A tap while moves play out skips to their end, and does nothing else. @param {MouseEvent} event */
  hurry(event) {
    if (!this.playing) return;
    event.stopPropagation();
    while (event.detail <= 1 && this.playing) this.settle();
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    // Otherwise the key would also act on the notebook or the page around the table.
    event.stopPropagation();
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape" && !this.playing) this.pick([], null);
    this.actOnKey(event);
    if (this.screen.question?.form === "number" && this.type(event.key)) {
      all(this.root, ".check")[0].focus();
    }
  }

  /** Letters go by their place, so that they work on a Bengali keyboard too. @param {KeyboardEvent} event */
  actOnKey(event) {
    const action = this.screen.keys?.[event.code.match(/^Key(.)/)?.[1].toLowerCase() ?? event.key];
    const isTaken = event.ctrlKey || event.metaKey || event.altKey || all(this.root, "[open]")[0];
    if (!action || isTaken) return;
    event.preventDefault();
    this.send(action);
  }

  /** @param {string} key @returns {boolean} Whether the key changed the number. */
  type(key) {
    const before = this.typed;
    this.typed = afterKey(before, key, this.screen.words);
    if (this.typed !== before) this.draw();
    return this.typed !== before;
  }

  get makesGroups() {
    return GAME_LAYOUTS[this.screen.game].groups;
  }

  /** What can be tried with the picked card, if just one is. */
  get tries() {
    const [only, ...more] = this.hand.picked;
    return only && !more.length ? (this.screen.cards[only.code]?.tries ?? []) : [];
  }

  /** @returns {Surface} */
  get surface() {
    return {
      words: this.screen.words,
      look: this.playing ? [] : this.screen.look,
      targets: this.tries.filter((tried) => tried.legal).map((tried) => tried.place),
      keepsSeats: Boolean(this.screen.tools),
      openCards: this.screen.openCards ?? {},
      send: (action, value, event) => this.send(action, value, event),
      tap: (place, event) => this.tapPlace(place, event),
    };
  }

  /** @param {Scene} scene @param {Flight[]} flights */
  draw(scene = this.scene, flights = []) {
    const { root, screen } = this;
    const focused = /** @type {ShadowRoot} */ (root.getRootNode()).activeElement;
    this.scene = scene;
    this.hand.follow(scene);
    Object.assign(root.dataset, { game: screen.game, phase: screen.phase, serial: screen.serial });
    Object.assign(root.dataset, { aim: screen.aim, given: screen.given ?? "" });
    root.toggleAttribute("data-ready", !this.playing && !this.waiting && !screen.more);
    root.toggleAttribute("data-playing", this.playing);
    root.toggleAttribute("data-all-open", Boolean(screen.allOpen));
    root.lang = screen.lang;
    const felt = GAME_LAYOUTS[screen.game].felt(scene.felt, this.surface);
    const board = h(
      "section",
      { key: "board", class: "board", "aria-label": screen.words.ui.table },
      h("div", { key: screen.game, class: "felt" }, felt),
      trayView(this, scene),
      handView(this, scene),
    );
    glide(root, flights, () =>
      patch(root, [board, coachView(this), rulesDialog(this), menuDialog(this)]),
    );
    scrollFeed(root);
    for (const part of all(root, ".felt, .melds, .hand")) {
      part.toggleAttribute("data-more", part.scrollHeight > part.clientHeight + 8);
    }
    if (focused) this.keepFocus(/** @type {HTMLElement} */ (focused));
  }

  /** If what had the focus is gone, it goes to what the learner needs next. @param {HTMLElement} was */
  keepFocus(was) {
    const parked = was === this.root;
    const next = ["footer .main", ".move", '.slot[tabindex="0"]', "footer .control"];
    const found = next.flatMap((selector) => all(this.root, selector))[0];
    const heir = was.isConnected && !parked ? was : this.playing ? this.root : found;
    heir?.focus({ preventScroll: true });
  }

  /** @param {Held[]} picked @param {Note | null} aside */
  pick(picked, aside) {
    this.hand.picked = picked;
    this.aside = aside;
    if (aside?.text !== this.screen.words.ui.which) this.aimedAt = "";
    this.draw();
  }

  /** One tap lifts a card and explains it. Where cards are played singly, a second plays it. @param {Held} held @param {MouseEvent} event */
  tapCard(held, event) {
    const { hand, screen } = this;
    const { note, tries } = screen.cards[held.code];
    const playable = tries.find((tried) => tried.legal);
    if (this.waiting) return;
    if (screen.question?.form === "pick" || screen.question?.form === "order") {
      hand.toggle(held);
      this.pick(hand.picked, null);
    } else if (this.makesGroups) {
      hand.toggle(held);
      const [only, ...more] = hand.picked;
      this.pick(hand.picked, only && !more.length ? screen.cards[only.code].note : null);
    } else if (screen.atOnce) {
      this.send("move", tries[0].move, event);
    } else if (!hand.picked.includes(held)) {
      const refused = tries.length > 0 && !playable;
      this.pick(refused ? [] : [held], note);
      if (refused) springBack(all(this.root, `[data-held="${held.id}"] .card`)[0]);
    } else if (!playable) {
      this.pick([], null);
    } else if (event.detail <= 2) {
      this.send("move", playable.move);
    }
  }

  /** @param {string} place @param {MouseEvent} event */
  tapPlace(place, event) {
    const { screen, hand } = this;
    const say = (/** @type {string} */ word) =>
      this.pick(hand.picked, { text: screen.words.ui[word], rules: [], tone: "info" });
    const tries = this.tries.filter((tried) => tried.place === place);
    const legal = tries.filter((tried) => tried.legal);
    const own = screen.places[place];
    const ownIsLegal = screen.buttons.some((button) => button.move === own);
    const move = ownIsLegal ? own : ((legal[0] ?? tries[0])?.move ?? own);
    if (screen.explained[place]) this.openRules(screen.explained[place]);
    else if (legal.length > 1) {
      this.aimedAt = place;
      say("which");
    } else if (move) this.send("move", move, event);
    else if (screen.mayMove && place.startsWith("meld")) say("pick-first");
  }

  sort() {
    this.hand.chosenOrder = this.hand.order === "suit" ? "rank" : "suit";
    this.draw();
  }

  /** @param {number} by @param {Button[]} bids */
  stepBid(by, bids) {
    this.bid = Math.max(0, Math.min(bids.length - 1, this.bid + by));
    this.pick([], bids[this.bid].note ?? null);
  }

  /** @param {MouseEvent} event */
  group(event) {
    if (event.detail <= 1) this.send("group", written([this.hand.groupPicked()]));
  }

  /** @param {MouseEvent} event */
  ungroup(event) {
    if (event.detail > 1) return;
    this.hand.loosen(this.hand.picked);
    this.pick([], null);
  }

  /** Every group, with the picked cards as one more. @param {MouseEvent} event */
  lay(event) {
    if (event.detail > 1) return;
    if (this.hand.picked.length > 1) this.hand.groupPicked();
    this.send("lay", written(this.hand.groups));
  }

  /** @param {string[]} ids */
  openRules(ids) {
    this.citedRules = ids;
    this.draw();
    this.openDialog(".rules");
  }

  /** @param {string} which */
  openDialog(which) {
    /** @type {HTMLDialogElement} */ (all(this.root, `dialog${which}`)[0]).showModal();
  }

  /** The second half of a double click is ignored, and so is any tap until an answer comes. @param {string} action @param {string} [value] @param {MouseEvent} [event] */
  send(action, value, event) {
    if (this.waiting || this.screen.more || (event?.detail ?? 0) > 1) return;
    const { hand, screen } = this;
    hand.sent = action === "lay" ? hand.groups.flat() : hand.picked;
    hand.picked = [];
    this.waiting = true;
    this.root.removeAttribute("data-ready");
    this.emit({ serial: screen.serial, do: action, value });
    this.timer = setTimeout(() => this.sayNoAnswer(), screen.thinks ? THINKING_MS : PATIENCE_MS);
  }
}
