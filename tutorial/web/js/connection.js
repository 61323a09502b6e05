// Says, in the page's language, when the server cannot be reached and when a tap has not counted.

/** @typedef {"" | "offline" | "tap-waits" | "slow" | "tap-lost" | "tap-void" | "begun-again"} Notice */

const BLINK_MS = 1000;
const SLOW_MS = 6000;
const NOTICE_MS = 12_000;

const streamlitApp = /** @type {HTMLElement} */ (document.querySelector(".stApp"));
const noticeBar = document.body.appendChild(document.createElement("div"));
noticeBar.className = "connection";
noticeBar.setAttribute("role", "alert");
noticeBar.addEventListener("click", () => notify(""));

const wire = {
  /** @type {Record<string, string>} */ words: {},
  /** @type {Notice} */ notice: "",
  isUp: true,
  /** One of Streamlit's buttons awaits its answer. Unlike a tap on the table, it is not sent again. */
  pressed: false,
  timer: 0,
};

/** @param {Record<string, string>} words */
export function wordNotices(words) {
  wire.words = words;
  noticeBar.textContent = words[wire.notice] ?? "";
}

/** @param {Notice} notice */
export function notify(notice) {
  clearTimeout(wire.timer);
  if (!["", "offline", "tap-waits", "slow"].includes(notice)) notifyLater("", NOTICE_MS);
  wire.notice = notice;
  noticeBar.dataset.notice = notice;
  wordNotices(wire.words);
}

/** @param {Notice} notice @param {number} delay */
function notifyLater(notice, delay) {
  clearTimeout(wire.timer);
  wire.timer = setTimeout(() => notify(notice), delay);
}

export function noteATap() {
  if (!wire.isUp) notify("tap-waits");
}

/** Streamlit's own dialog is in English, asks about the internet and covers the table. */
const dialogCloser = new MutationObserver(() => {
  const close = document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]');
  if (close instanceof HTMLElement) close.click();
});

function followConnection() {
  const { testConnectionState, testScriptState } = streamlitApp.dataset;
  const wasUp = wire.isUp;
  wire.isUp = testConnectionState === "CONNECTED";
  if (wasUp && !wire.isUp) {
    notifyLater("offline", BLINK_MS);
    dialogCloser.observe(document.body, { childList: true, subtree: true });
  } else if (wire.isUp && !wasUp) {
    dialogCloser.disconnect();
    notify(wire.pressed ? "tap-lost" : "");
    wire.pressed = false;
    dispatchEvent(new Event("pathshala-reconnected"));
  } else if (wire.isUp && wire.pressed && testScriptState !== "rerunRequested") {
    wire.pressed = false;
    notify("");
  }
}

new MutationObserver(followConnection).observe(streamlitApp, {
  attributeFilter: ["data-test-connection-state", "data-test-script-state"],
});

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !wire.isUp) return;
  if (!target.closest(":is(.stButton, .stFormSubmitButton) button")) return;
  wire.pressed = true;
  notifyLater("slow", SLOW_MS);
});
