// A websocket to our own route, which comes back by itself when it has been cut.

const SOONEST_MS = 250;
const LATEST_MS = 2000;
/** The server's word that it has forgotten an idle page, which then waits to be used. */
const IDLE = 4000;
const FULL = 1013;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(text: string) => void} heard
 * @property {() => void} lost
 * @property {() => void} missing The server answers, but its host passes no such route.
 */

export class Socket {
  /** @type {WebSocket | undefined} */ line;
  hasOpened = false;
  isEnded = false;
  wait = SOONEST_MS;
  timer = 0;

  /** @param {string} query @param {Listener} listener */
  constructor(query, listener) {
    this.address = new URL(`visit${query}`, location.href).href.replace(/^http/, "ws");
    this.listener = listener;
    addEventListener("online", () => this.open());
    addEventListener("visibilitychange", () => document.hidden || this.open());
    this.open();
  }

  open() {
    if (this.line || this.isEnded) return;
    clearTimeout(this.timer);
    this.line = new WebSocket(this.address);
    this.line.onopen = () => {
      this.hasOpened = true;
      this.listener.opened();
    };
    this.line.onmessage = ({ data }) => {
      this.wait = SOONEST_MS;
      this.listener.heard(data);
    };
    this.line.onclose = (event) => this.closed(event);
  }

  /** @param {CloseEvent} event */
  async closed({ code }) {
    this.line = undefined;
    if (code === IDLE || this.isEnded) return;
    if (
      !this.hasOpened &&
      (await fetch(location.pathname, { method: "HEAD" }).catch(() => {}))?.ok
    ) {
      this.isEnded = true;
      return this.listener.missing();
    }
    if (code !== FULL) this.listener.lost();
    // At random, so that a class does not all knock at one instant.
    this.timer = setTimeout(() => this.open(), this.wait * (0.5 + Math.random() / 2));
    this.wait = code === FULL ? LATEST_MS : Math.min(1.5 * this.wait, LATEST_MS);
  }

  /** What cannot be sent now is dropped, and `opened` is the time to send it. @param {unknown} data */
  send(data) {
    if (this.line?.readyState === WebSocket.OPEN) this.line.send(JSON.stringify(data));
    else this.open();
  }

  end() {
    this.isEnded = true;
    this.line?.close();
  }
}
