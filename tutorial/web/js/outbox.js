// What a script sends to Python. Streamlit keeps only the last of several quick messages, so each
// carries all that is not yet confirmed. `with_outbox` in `components.py` is the other half.

/** @typedef {{ session: string, done: string }} Receipt `done` is the id of the last text taken. */

export class Outbox {
  /** @type {[id: string, text: string][]} */ waiting = [];
  session = "";
  send = () => {};

  /** @param {string} text */
  post(text) {
    this.waiting.push([Math.random().toString(36).slice(2), text]);
    this.send();
  }

  /**
   * Call at each drawing. Returns the texts that have just been confirmed.
   * @param {Receipt} receipt @param {(name: string, value: unknown) => void} setStateValue
   */
  hear({ session, done }, setStateValue) {
    const taken = this.waiting.splice(0, this.waiting.findIndex(([id]) => id === done) + 1);
    this.send = () => setStateValue("outbox", { session, texts: [...this.waiting] });
    if (session !== this.session && this.waiting.length) this.send();
    this.session = session;
    return taken.map(([, text]) => text);
  }
}
