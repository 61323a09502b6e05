// Says, in the page's language, when the server cannot be reached and when a tap has not counted.

const BLINK_MS = 1000;
const SLOW_MS = 6000;
const NOTICE_MS = 12_000;
const OF_THE_LINE = ["offline", "tap-waits", "slow", "arriving"];

export class Notices {
  /** @type {Record<string, string>} */ words = {};
  name = "";
  isOnline = true;
  timer = 0;

  /** @param {HTMLElement} bar */
  constructor(bar) {
    this.bar = bar;
    bar.addEventListener("click", () => this.show(""));
  }

  /** @param {Record<string, string>} words */
  speak(words) {
    this.words = words;
    this.bar.textContent = words[this.name] ?? "";
  }

  /** @param {string} name */
  show(name) {
    clearTimeout(this.timer);
    if (name && !OF_THE_LINE.includes(name)) this.showLater("", NOTICE_MS);
    if (name === this.name) return;
    this.name = this.bar.dataset.notice = name;
    this.speak(this.words);
  }

  /** @param {string} name @param {number} delay */
  showLater(name, delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.show(name), delay);
  }

  lineIsDown() {
    if (this.isOnline) this.showLater("offline", BLINK_MS);
    this.isOnline = false;
  }

  /** The table says for itself when it is kept waiting. @param {boolean} isOnTheTable */
  tapped(isOnTheTable) {
    if (!this.isOnline) this.show("tap-waits");
    else if (isOnTheTable) this.show("");
    else {
      this.show("");
      this.showLater("slow", SLOW_MS);
    }
  }

  answered() {
    if (!this.isOnline || !this.name || OF_THE_LINE.includes(this.name)) this.show("");
    this.isOnline = true;
  }
}
