// What the page needs of the browser itself: its storage, its language and its scrolling.
// Python does all the reading and merging. This only refuses to write over what Python has not seen.

const PREFIX = "pathshala.progress.";

/**
 * @typedef {object} Data
 * @property {string} session
 * @property {number} heard The number of the last report that Python has taken in.
 * @property {{ slot: number, text: string } | null} write
 * @property {string} lang
 * @property {string} place
 * @typedef {{ data: Data, setTriggerValue: (name: string, value: unknown) => void }} Component
 */

const known = { session: "", stored: "", reports: 0, place: "", failed: false };
/** @type {Component | undefined} */
let current;

/** @returns {Record<string, string | null>} */
function slots() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(
      keys.sort().map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]),
    );
  } catch {
    known.failed = true;
    return {};
  }
}

/** @param {Component} component */
function sendReport({ setTriggerValue }) {
  const { reports: number, stored, failed } = known;
  setTriggerValue("report", { number, slots: JSON.parse(stored), failed });
}

/** @param {Component} component */
function report(component) {
  const stored = JSON.stringify(slots());
  Object.assign(known, { session: component.data.session, stored, reports: known.reports + 1 });
  sendReport(component);
}

/** @param {Component} component */
function synchronise(component) {
  const { session, heard, write } = component.data;
  const isNews = session !== known.session || JSON.stringify(slots()) !== known.stored;
  if (isNews) return report(component);
  if (heard !== known.reports || !write) return;
  const hadFailed = known.failed;
  try {
    localStorage.setItem(PREFIX + write.slot, write.text);
    Object.assign(known, { stored: JSON.stringify(slots()), failed: false });
  } catch {
    known.failed = true;
  }
  if (known.failed !== hadFailed) report(component);
}

addEventListener("storage", () => current && synchronise(current));
// A report is lost if the connection is down, so it is sent until heard.
setInterval(() => current && current.data.heard !== known.reports && sendReport(current), 700);

/** @param {Component} component */
export default function attach(component) {
  const { lang, place } = component.data;
  current = component;
  document.documentElement.lang = lang;
  if (place !== known.place) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
  known.place = place;
  synchronise(component);
}
