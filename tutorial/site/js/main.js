// The script of the site's page. Its visit lives in a worker. See `front.py`.

/** @import { Answer, Envelope } from "../../visit/js/visit.d.ts" */
/** @import { FromWorker, Parts, ToWorker } from "./site.d.ts" */
import { addFont, fontIsMissing } from "../../table/js/font.js";
import { App, newRoot } from "../../visit/js/app.js";
import { Opening } from "./opening.js";
import { Shelf } from "./shelf.js";
import { Updates } from "./updates.js";

const {
  opening: OPENING,
  font: FONT,
  ...PYTHON
} = /** @type {Parts} */ (/** @type {unknown} */ ("{parts}"));
const WORKER = "{worker}";
const AGAIN_MS = 15_000;
const BASE = new URL(".", location.href).href;

class Site {
  /** @type {Opening | undefined} */ opening;
  /** @type {Envelope["hello"]} The visit starts where the page did, and takes every message since. */
  hello = null;
  /** @type {"opening" | "arriving" | "stopped" | "ready"} */ state = "opening";
  isAhead = false;
  splash = /** @type {HTMLElement} */ (document.querySelector(".splash"));
  bar = /** @type {HTMLProgressElement} */ (document.querySelector(".arriving"));
  worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })), {
    type: "module",
  });
  app = new App(newRoot(), {
    carry: (envelope) => this.carry(envelope),
    handsOver: () => false,
    bringsTheFont: true,
  });
  updates = new Updates(this.app);

  async begin() {
    const { app, worker } = this;
    const shelf = new Shelf(BASE);
    app.root.hidden = true;
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = () => this.trouble("site-too-old");
    addEventListener("online", () => this.download());
    addEventListener("click", () => this.download());
    app.channel.flush();
    // First, so that they have the line to themselves. Without them the page only waits longer.
    const isNew = !Object.keys(app.store.seen).length;
    const [recording] = await Promise.all([
      isNew &&
        shelf.open(OPENING).then(
          (part) => part.json(),
          () => {},
        ),
      (await fontIsMissing()) &&
        shelf.open(FONT).then(
          async (part) => addFont(await part.arrayBuffer()),
          () => {},
        ),
    ]);
    if (recording) this.opening = new Opening(recording, app);
    if (this.opening?.at !== undefined) this.reveal();
    this.state = "stopped";
    this.download();
  }

  download() {
    if (this.state !== "stopped") return;
    this.state = "arriving";
    this.trouble("");
    this.post({ kind: "start", base: BASE, parts: PYTHON });
  }

  /** @param {ToWorker} message */
  post(message) {
    this.worker.postMessage(message);
  }

  /** @param {Envelope} envelope */
  carry(envelope) {
    this.hello ??= envelope.hello;
    const hello = envelope.hello && this.hello;
    if (this.state === "ready")
      return this.post({ kind: "envelope", text: JSON.stringify({ ...envelope, hello }) });
    const message = this.app.channel.waiting.at(-1);
    // After the app has finished sending it.
    if (message && message.kind !== "stored") {
      queueMicrotask(() => {
        this.isAhead = Boolean(this.opening?.answer(message));
        if (!this.isAhead)
          this.app.notices.show(this.state === "stopped" ? "tap-waits" : "arriving");
      });
    }
  }

  /** @param {FromWorker} message */
  hear(message) {
    switch (message.kind) {
      case "progress":
        this.bar.value = message.share;
        return;
      case "stopped":
        this.state = "stopped";
        return message.isGone ? this.trouble("site-failed") : this.sayItHasStopped();
      case "ready":
        this.state = "ready";
        return this.app.channel.flush();
      case "failed":
        console.error(message.why);
        return this.trouble("site-failed");
      case "answer":
        return this.show(JSON.parse(message.text));
    }
  }

  sayItHasStopped() {
    // A weak signal comes back with no event.
    setTimeout(() => this.download(), AGAIN_MS);
    if (this.app.root.hidden) this.trouble("site-stopped");
    else this.app.notices.show("offline");
  }

  /** @param {Answer} answer */
  show(answer) {
    const isFirst = this.bar.isConnected;
    // Its moves have played out already.
    if (isFirst && this.isAhead) {
      for (const block of answer.screen.blocks) {
        if (block.kind === "table") Object.assign(block.screen, { frames: [], opening: null });
      }
    }
    this.reveal();
    this.app.receive(answer);
    this.bar.remove();
    if (isFirst) this.updates.begin(!this.opening);
    this.updates.follow();
  }

  reveal() {
    this.app.root.hidden = false;
    this.splash.remove();
  }

  /** @param {string} name Of the splash's message to show, or empty. */
  trouble(name) {
    for (const alert of this.splash.querySelectorAll("[role=alert]")) {
      alert.toggleAttribute("hidden", alert.id !== name);
    }
    if (!name) return;
    this.app.root.hidden = true;
    document.body.append(this.splash);
  }
}

if (Reflect.get(window, "isNewEnough")) new Site().begin();
