// Has Streamlit draw a form again whenever its class has news. `redraw_on_news` in `host.py` is
// the other half.

/** @import { Mounted } from "./streamlit.js" */
import { Socket } from "./socket.js";

/** Nobody has news on it, so it shows only whether the route is there. */
const QUIET_TOPIC = "0".repeat(64);

export class Doorbell {
  /** @type {Mounted | undefined} */ owner;
  /** @type {Socket | undefined} */ socket;
  /** @type {string | undefined} */ topic;
  isMissing = false;
  isBeingAnswered = false;
  hasMoreNews = false;

  /** @param {Mounted} owner @param {string} topic */
  listen(owner, topic) {
    const isNew = owner.parentElement !== this.owner?.parentElement;
    this.owner = owner;
    if (this.isMissing && isNew) this.tell("missing");
    if (this.isMissing || topic === this.topic) return;
    this.topic = topic;
    this.socket?.end();
    this.socket = new Socket(`?news=${topic || QUIET_TOPIC}`, {
      // News may have come while the line was down.
      opened: () => topic && this.tell("rung"),
      heard: () => this.ring(),
      lost() {},
      missing: () => {
        this.isMissing = true;
        this.tell("missing");
      },
    });
  }

  /** Each ring cuts the drawing short, so a class that joins all at once rings one at a time. */
  ring() {
    this.hasMoreNews = this.isBeingAnswered;
    if (!this.isBeingAnswered) this.isBeingAnswered = this.tell("rung");
  }

  drawn() {
    this.isBeingAnswered = false;
    if (this.hasMoreNews) this.ring();
  }

  /** @param {string} name */
  tell(name) {
    if (!this.owner?.parentElement.isConnected) return false;
    this.owner.setStateValue(name, Math.random());
    return true;
  }
}
