// The progress record in the browser's storage. Python does all the reading and merging. This only
// refuses to write over what Python has not seen.

import { fontIsMissing, installFont } from "../../table/js/font.js";

const RECORD_PREFIX = "pathshala.progress.";

/**
 * @typedef {object} Keeping
 * @property {string} session
 * @property {number} heard The number of the last report that Python has taken in.
 * @property {{ slot: number, text: string } | null} write
 * @property {string} font In answer to a report that asked for it.
 * @typedef {Keeping & { tell: (report: object) => void }} Keeper
 */

const reported = { session: "", stored: "", number: 0, failed: false };
let needsFont = await fontIsMissing();
/** @type {Keeper | undefined} */
let latestKeeper;

/** @returns {Record<string, string | null>} */
function recordSlots() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(RECORD_PREFIX));
    return Object.fromEntries(
      keys.sort().map((key) => [key.slice(RECORD_PREFIX.length), localStorage.getItem(key)]),
    );
  } catch {
    reported.failed = true;
    return {};
  }
}

export function holdsARecord() {
  return Object.keys(recordSlots()).length > 0;
}

/** @param {Keeper} keeper */
function sendReport({ tell }) {
  const { number, stored, failed } = reported;
  tell({ number, slots: JSON.parse(stored), failed, needs_font: needsFont });
}

/** @param {Keeper} keeper */
function reportAfresh(keeper) {
  const stored = JSON.stringify(recordSlots());
  Object.assign(reported, { session: keeper.session, stored, number: reported.number + 1 });
  sendReport(keeper);
}

/** @param {Keeper} keeper */
export function keepRecord(keeper) {
  const { session, heard, write } = keeper;
  latestKeeper = keeper;
  if (needsFont && keeper.font) {
    installFont(keeper.font);
    needsFont = false;
  }
  const slots = recordSlots();
  const isNews = session !== reported.session || JSON.stringify(slots) !== reported.stored;
  if (isNews || (needsFont && heard === reported.number)) return reportAfresh(keeper);
  if (heard !== reported.number || !write) return;
  const hadFailed = reported.failed;
  try {
    if (slots[write.slot] !== write.text)
      localStorage.setItem(RECORD_PREFIX + write.slot, write.text);
    Object.assign(reported, { stored: JSON.stringify(recordSlots()), failed: false });
  } catch {
    reported.failed = true;
  }
  if (reported.failed !== hadFailed) reportAfresh(keeper);
}

addEventListener("storage", () => latestKeeper && keepRecord(latestKeeper));
// A report is lost if the connection is down, so it is sent until heard.
setInterval(() => {
  if (latestKeeper && latestKeeper.heard !== reported.number) sendReport(latestKeeper);
}, 700);
