/** @import { Held } from "./hand.js" */
/** @import { Flight, Note, Scene, Screen, Surface, Tap } from "./screen.d.ts" */

import { Announcer } from "./announcer.js";
import { followAppearance } from "./appearance.js";
import { download } from "./blocks.js";
import { coachView, scrollFeed } from "./coach.js";
import { menuDialog, rulesDialog } from "./dialogs.js";
import { all, h, redraw } from "./dom.js";
import { cue } from "./feel.js";
import { Focus } from "./focus.js";
import { GAME_LAYOUTS } from "./games.js";
import { Hand } from "./hand.js";
import { handView } from "./hand-view.js";
import { listenForKeys } from "./keys.js";
import { Line } from "./line.js";
import { markTheMoment, starsView } from "./moments.js";
import { measureForGlide } from "./motion.js";
import { Playback } from "./playback.js";
import { Pointer } from "./pointer.js";
import { stopReading } from "./speech.js";
import { isStep } from "./steps.js";
import { tapPlace } from "./taps.js";
import { trayView } from "./tray.js";

/** Draws the screens that it is shown, and emits taps. It knows no rule. */
export class Table {
  hand = new Hand();
  /** @type {Map<number | undefined, Hand>} How the others who share this phone left their cards. */
  putDown = new Map();
  /** @type {Note | null} What the last tap on a card or a number had to say. */ aside = null;
  /** Which of a range of moves is on the button that steps through them. */ stepped = 0;
  /** The number that is being given as an answer. */ typed = "";
  /** The part of the table that was tapped, when the picked card can go there in several ways. */
  aimedAt = "";
  /** @type {string[]} */ citedRules = [];
  /** @type {string[]} */ aid = [];
  /** The room for a row of the hand, kept so that drawing need not measure it. */
  boardWidth = 0;
  /** @type {Screen | null} The last one whose moves have played out. */ settled = null;
  /** Ends whatever listens outside the table, which would keep it alive. */
  closing = new AbortController();

  /** @param {HTMLElement} root @param {Screen} screen @param {(tap: Tap) => void} emit */
  constructor(root, screen, emit) {
    this.root = root;
    this.emit = emit;
    this.screen = screen;
    this.scene = screen.scene;
    this.line = new Line(this);
    this.playback = new Playback(this);
    this.pointer = new Pointer(this);
    this.focus = new Focus(this);
    this.announcer = new Announcer(this);
    listenForKeys(this);
    followAppearance(root, () => this.draw(), this.closing.signal);
    this.announcer.follow(null, screen);
    this.settle();
    this.line.askForMore(screen);
    if (screen.ownsKeys) this.focus.takeOnArrival();
    new ResizeObserver(([{ contentRect }]) => {
      this.boardWidth = contentRect.width;
      this.draw();
    }).observe(all(root, ".board")[0]);
  }

  /** @param {Screen} screen */
  show(screen) {
    const isNew = screen.serial !== this.playback.latest.serial;
    if (isNew) {
      this.line.stopWaiting();
      this.line.askForMore(screen);
      if (screen.file) download(screen.file.name, screen.file.text);
    }
    this.playback.receive(screen);
    if (isNew) this.line.sendNextStep();
  }

  close() {
    this.closing.abort();
    stopReading();
    this.line.stopWaiting();
  }

  /** Make a screen the current one, before its moves play out. @param {Screen} screen */
  turnTo(screen) {
    const before = this.screen;
    if (screen.deal !== before.deal) {
      this.hand.clear();
      this.putDown.clear();
    } else if (screen.holder !== before.holder) {
      this.putDown.set(before.holder, this.hand);
      this.hand = this.putDown.get(screen.holder) ?? new Hand();
    }
    Object.assign(this, { screen, aside: null, aimedAt: "" });
    if (screen.serial !== before.serial) {
      Object.assign(this, { stepped: 0, typed: "" });
      this.hand.arrange(screen.arranged);
      if (screen.frames.length) this.focus.followTheMove();
    }
    this.announcer.follow(before, screen);
  }

  /** Show the screen as it is once its moves have played out. */
  settle() {
    const { screen, settled } = this;
    const isNew = screen.serial !== settled?.serial;
    this.aid = screen.aid ?? [];
    this.settled = screen;
    if (isNew && screen.picked) {
      this.hand.follow(screen.scene);
      this.hand.prepare(screen.picked);
    } else if (isNew && screen.hidden?.length && screen.notes.at(-1)?.tone === "refused") {
      // In the first lessons nobody has been told how to take a group apart.
      const { groups, sent } = this.hand;
      this.hand.loosen((screen.arranged.length && groups.at(-1)) || sent);
    }
    this.draw(screen.scene);
    if (isNew && settled) markTheMoment(this.root, settled, screen);
    this.announcer.tellTheRest();
    if (!this.line.waiting) this.hand.sent = [];
  }

  /**
   * The second half of a double click is ignored, and so is any tap until an answer comes.
   * Only steps all count.
   * @param {string} action @param {string} [value] @param {MouseEvent} [event]
   */
  send(action, value, event) {
    const steps = isStep(this.screen, action);
    if (this.screen.more || (!steps && (event?.detail ?? 0) > 1)) return;
    if (this.line.waiting) {
      if (steps) this.line.steps.push(action);
      return;
    }
    const { hand, root } = this;
    stopReading();
    hand.sent = action === "lay" ? hand.groups.flat() : hand.picked;
    hand.picked = [];
    const cards = hand.sent.flatMap((held) => all(root, `[data-held="${held.id}"]`));
    const tapped = event?.currentTarget ?? all(root, `footer [data-do="${action}"]`)[0];
    this.line.send(action, value, tapped instanceof Element ? [...cards, tapped] : cards);
  }

  sayNoAnswer() {
    this.line.stopWaiting();
    this.line.steps = [];
    this.pick([], { text: this.screen.words.ui["no-answer"], rules: [], tone: "refused" });
  }

  /** @param {Held[]} picked @param {Note | null} aside */
  pick(picked, aside, aimedAt = "") {
    this.hand.picked = picked;
    Object.assign(this, { aside, aimedAt });
    this.draw();
    if (aside) this.announcer.tellAside(aside.text);
    if (aside?.tone === "refused") cue("refusal");
    this.announcer.tellTheButtons();
  }

  get playing() {
    return this.playback.playing;
  }

  get isReady() {
    return !this.playing && !this.line.waiting && !this.screen.more;
  }

  get layout() {
    return GAME_LAYOUTS[this.screen.game];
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
      tap: (place, event) => tapPlace(this, place, event),
    };
  }

  /** All measuring comes after all patching, so the browser lays the table out once. @param {Scene} scene @param {Flight[]} flights */
  draw(scene = this.scene, flights = []) {
    const { root, screen, layout } = this;
    const focused = this.focus.current;
    const glide = measureForGlide(root, flights, layout.leaving?.(root));
    this.scene = scene;
    this.hand.follow(scene);
    const board = h(
      "section",
      { key: "board", class: "board", "aria-label": screen.words.ui.table },
      screen.stars && starsView(screen.stars, screen.words),
      h("div", { key: screen.game, class: "felt" }, layout.felt(scene.felt, this.surface)),
      trayView(this, scene),
      handView(this, scene),
    );
    const content = [board, coachView(this), rulesDialog(this), menuDialog(this)];
    redraw(root, h("div", this.attributes, content));
    this.focus.markHandStop();
    root.toggleAttribute("data-ready", this.isReady);
    const scrolling = all(root, ".felt, .melds, .hand");
    const cutOff = scrolling.filter((part) => part.scrollHeight > part.clientHeight + 8);
    scrollFeed(root);
    glide();
    for (const part of scrolling) part.toggleAttribute("data-more", cutOff.includes(part));
    if (focused) this.focus.keep(focused);
  }

  get attributes() {
    const { screen } = this;
    return {
      role: "group",
      "aria-label": screen.title,
      lang: screen.lang,
      "data-game": screen.game,
      "data-phase": screen.phase,
      "data-serial": screen.serial,
      "data-aim": screen.aim,
      "data-given": screen.given ?? "",
      "data-playing": this.playing ? "" : null,
      "data-hidden": screen.hidden?.join(" ") || null,
      "data-turn": screen.amongPeople ? (screen.mayMove && !this.playing ? "own" : "") : null,
      "data-nicknames": screen.hasNicknames ? "" : null,
      "data-bare": screen.bare ? "" : null,
      "data-true-faces": screen.trueFaces ? "" : null,
      "data-all-open": screen.allOpen ? "" : null,
    };
  }
}
