// What a form hears over our own route: its class's news, and whether the server is there at all.

/** @import { App } from "../../visit/js/app.js" */
/** @import { Mounted } from "./streamlit.js" */
import { Socket } from "./socket.js";

/** Nobody has news on it. */
const QUIET_TOPIC = "0".repeat(64);

/**
 * Streamlit lets a form stand after its session has gone, and then drops the first press. So the
 * page is loaded again once the server is back, which loses nothing.
 * @param {App} app @param {() => void} missing
 */
export function watchTheServer(app, missing) {
  const opened = () => {
    if (!document.documentElement.hasAttribute("data-cut-off")) return;
    const wanted = app.channel.waiting.filter((sent) => sent.kind === "go").at(-1);
    if (wanted?.step) location.assign(wanted.address);
    else location.reload();
  };
  const lost = () => {
    app.notices.lineIsDown();
    document.documentElement.toggleAttribute("data-cut-off", true);
  };
  return new Socket(`?news=${QUIET_TOPIC}`, { opened, heard() {}, lost, missing });
}

/** Has Streamlit draw a form again. `redraw_on_news` in `host.py` is the other half. */
export class Doorbell {
  /** @type {Mounted | undefined} */ owner;
  /** @type {Socket | undefined} */ socket;
  topic = "";
  isBeingAnswered = false;
  hasMoreNews = false;

  /** @param {Mounted} owner @param {string} topic */
  listen(owner, topic) {
    this.owner = owner;
    if (topic === this.topic) return;
    this.topic = topic;
    this.socket?.end();
    const ring = () => this.ring();
    // News may have come before the line was up.
    this.socket = new Socket(`?news=${topic}`, {
      opened: ring,
      heard: ring,
      lost() {},
      missing() {},
    });
  }

  /** Each ring cuts the drawing short, so a class that joins all at once rings one at a time. */
  ring() {
    this.hasMoreNews = this.isBeingAnswered;
    if (this.isBeingAnswered || !this.owner?.parentElement.isConnected) return;
    this.isBeingAnswered = true;
    this.owner.setStateValue("rung", Math.random());
  }

  drawn() {
    this.isBeingAnswered = false;
    if (this.hasMoreNews) this.ring();
  }
}
