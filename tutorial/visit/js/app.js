/** @import { Tap, Words } from "../../table/js/screen.d.ts" */
/** @import { Answer, Effect, Host, Message, Page, Stored } from "./visit.d.ts" */
import { iconArt } from "../../table/js/art.js";
import { download } from "../../table/js/blocks.js";
import { h, patch } from "../../table/js/dom.js";
import { fontIsMissing, installFont } from "../../table/js/font.js";
import { closeIn, showIn } from "../../table/js/mount.js";
import { openSettings } from "../../table/js/settings-dialog.js";
import { scrolledBefore, showAddress } from "./addresses.js";
import { Channel, randomName } from "./channel.js";
import { ignoreSecondTaps } from "./double-taps.js";
import { rememberFocus } from "./lost-focus.js";
import { Notices } from "./notices.js";
import { offerOneCardToTab } from "./pack.js";
import { blocksView, pageBlockView } from "./page-blocks.js";
import { linkView, showValues } from "./page-controls.js";
import { PageNews } from "./page-news.js";
import { RecordStore } from "./storage.js";

export function newRoot() {
  const root = Object.assign(document.createElement("div"), { className: "pathshala" });
  document.body.prepend(root);
  return root;
}

/** Draws the pages that its visit sends, and sends back what the person does. It knows no host. */
export class App {
  /** Nothing is drawn before the first answer brings these two. */
  page = /** @type {Page} */ ({ address: location.search });
  words = /** @type {Words} */ ({});
  /** The action whose second question is open. */ confirming = "";
  /** @type {Element | null} */ seat = null;
  /** @type {Element | null} */ content = null;
  owesAStep = false;
  store = new RecordStore(() => localStorage);

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    const part = (/** @type {string} */ name, /** @type {string} */ style) =>
      Object.assign(root.appendChild(document.createElement(name)), { className: style });
    this.root = root;
    this.host = host;
    this.bar = part("header", "bar");
    this.main = part("main", "");
    this.notices = new Notices(part("div", "connection"));
    this.notices.bar.setAttribute("role", "alert");
    this.news = new PageNews(root);
    this.channel = new Channel(
      (envelope) => host.carry(envelope),
      () => ({
        ...this.store.whole(),
        address: this.page.address,
        base: location.origin + location.pathname,
        mark: this.table?.mark ?? 0,
        zone: -new Date().getTimezoneOffset(),
      }),
    );
    ignoreSecondTaps(root, "a, .button:not(.repeats)");
    root.addEventListener("focusin", () => offerOneCardToTab(root));
    addEventListener("storage", () => this.report(this.store.news()));
    addEventListener("popstate", () => {
      this.owesAStep = false;
      this.send({ kind: "go", address: location.search, step: false });
    });
    if (host.bringsTheFont) return;
    fontIsMissing().then((isMissing) => isMissing && this.channel.send({ kind: "font" }));
  }

  get table() {
    return this.page.blocks?.find((block) => block.kind === "table");
  }

  /** @param {Message} message */
  send(message) {
    this.channel.send(message);
    this.root.removeAttribute("data-settled");
    this.notices.tapped(message.kind === "tap");
  }

  /** @param {Stored | undefined} stored */
  report(stored) {
    if (stored) this.channel.send({ kind: "stored", ...stored });
  }

  /** @param {string} address */
  follow(address) {
    const last = this.channel.waiting.at(-1);
    if (last?.kind !== "go" || last.address !== address)
      this.send({ kind: "go", address, step: true });
  }

  /** @param {string} action */
  awaits(action) {
    return this.channel.waiting.some((sent) => sent.kind === "press" && sent.do === action);
  }

  /** @param {string} action @param {string} value @param {boolean} once Not again until it is answered. */
  press(action, value, once = false) {
    if (once && this.awaits(action)) return;
    this.send({ kind: "press", do: action, value, nonce: randomName() });
    if (once) this.confirm("");
  }

  /** @param {string} action */
  confirm(action) {
    const [closed, wasAsked] = [this.confirming, document.activeElement?.closest(".sure")];
    this.confirming = action;
    this.draw();
    const opener = this.root.querySelector(`[data-do="ask-${CSS.escape(closed)}"]`);
    if (wasAsked && opener instanceof HTMLElement) opener.focus();
  }

  /** @param {Answer} answer */
  receive(answer) {
    this.channel.receive(answer, ({ screen, effects, slot, changes }) => {
      const isNew = screen.page !== this.page.page;
      const wasAt = scrolledBefore();
      this.page = screen;
      this.notices.answered();
      for (const effect of effects) this.carryOut(effect);
      // First, so that a page that the other host draws finds the record as it now is.
      this.report(this.store.apply(slot, changes));
      const isBehind = this.channel.waiting.some((sent) => sent.kind === "go" && !sent.step);
      const isAStep = this.owesAStep;
      if (!isBehind) showAddress(screen.address, isAStep);
      this.owesAStep = false;
      if (this.host.handsOver(screen)) return isBehind || location.reload();
      if (isNew) this.confirming = "";
      this.draw();
      if (isNew) this.arrive(isAStep ? 0 : wasAt);
    });
  }

  /** Draw a page that the visit has yet to send. Nothing is acknowledged by it. @param {Page} page @param {Words} words @param {boolean} isAStep */
  foresee(page, words, isAStep) {
    const isNew = page.page !== this.page.page;
    this.page = page;
    this.carryOut({ kind: "words", words, number: 0 });
    this.notices.answered();
    if (this.channel.waiting.length) showAddress(page.address, isAStep);
    this.draw();
    this.root.toggleAttribute("data-settled", true);
    if (isNew) this.arrive(0);
  }

  /** @param {Effect} effect */
  carryOut(effect) {
    switch (effect.kind) {
      case "step":
        this.owesAStep = true;
        return;
      case "notice":
        return this.notices.show(effect.name);
      case "words":
        this.words = effect.words;
        return this.notices.speak(effect.words.ui);
      case "font":
        return installFont(effect.bytes);
      case "file":
        return download(
          effect.name,
          Uint8Array.from(atob(effect.bytes), (letter) => letter.charCodeAt(0)),
        );
    }
  }

  draw() {
    const { root, page, table } = this;
    const isATable = Boolean(table) && page.blocks.length === 1;
    const remark = page.remark?.under === "" && pageBlockView(page.remark, this);
    const props = { key: isATable ? "table" : page.page, class: isATable ? "" : "page group" };
    document.documentElement.lang = page.lang;
    document.documentElement.dataset.page = page.isAForm ? "form" : "own";
    document.title = page.title;
    const keepTheFocus = rememberFocus(this.main);
    patch(this.bar, this.barView());
    patch(this.main, h("div", props, remark, blocksView(page.blocks, this)));
    this.seatTheTable();
    keepTheFocus();
    const isSettled = !this.channel.waiting.some((sent) => sent.kind !== "font");
    root.toggleAttribute("data-settled", isSettled);
    if (isSettled || this.content !== this.main.firstElementChild) showValues(this.main);
    this.content = this.main.firstElementChild;
    offerOneCardToTab(root);
    this.news.follow();
  }

  barView() {
    const { up, lang, languages } = this.page;
    const switches = Object.entries(languages).map(([code, name]) => {
      const onclick = () => this.send({ kind: "speak", lang: code });
      const props = { type: "button", class: "button repeats", lang: code, onclick };
      return h(
        "button",
        { ...props, "data-do": `lang-${code}`, "aria-pressed": code === lang },
        name,
      );
    });
    const { title } = this.words.settings;
    const onclick = () => openSettings(this.words, lang);
    const props = { type: "button", class: "settings", "data-do": "settings", title, onclick };
    const settings = h("button", { ...props, "aria-label": title, art: iconArt("settings") });
    return [linkView({ ...up, style: "up" }, this), settings, switches];
  }

  seatTheTable() {
    const [{ table }, seat] = [this, this.main.querySelector(".seat")];
    if (this.seat && this.seat !== seat) closeIn(this.seat);
    this.seat = seat;
    if (!seat || !table) return;
    showIn(seat, table.screen, (/** @type {Tap} */ tap) => {
      const mark = tap.serial === table.screen.serial ? table.mark : 0;
      /** @type {Message} */
      const message = { kind: "tap", ...tap, value: tap.value ?? "", mark };
      if (tap.do === "more") this.channel.send(message);
      else this.send(message);
    });
  }

  /** A screen reader starts a new page at its heading. @param {number} scrolled */
  arrive(scrolled) {
    scrollTo(0, scrolled);
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.main.querySelector("h1")?.focus({ preventScroll: true });
  }
}
