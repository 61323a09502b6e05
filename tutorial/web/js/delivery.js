// Sees that a tap on the table counts once, through a dropped connection or a restarted server, or
// else says that it did not.

/** @import { Screen, Tap } from "../../table/js/screen.d.ts" */
import { closeIn, showIn } from "../../table/js/mount.js";
import { noteATap, notify } from "./connection.js";

/** @type {{ parent: Element | ShadowRoot, screen: Screen, session: string, send: (tap: Tap) => void, address: string } | undefined} */
let seated;
/** @type {Tap | undefined} */
let unanswered;
/** A busy server can lose a tap to a report that is queued behind it. */
const RESEND_MS = 2000;
let resending = 0;

/** All that a tap's meaning depends on. @param {Screen} screen */
function situation({ phase, scene, question, controls }) {
  return JSON.stringify([phase, scene, question, controls]);
}

/** @param {Tap} tap */
function deliver(tap) {
  // The table asks for more by itself, for as long as it needs to.
  if (tap.do !== "more") {
    unanswered = tap;
    noteATap();
    clearTimeout(resending);
    resending = setTimeout(sendAgain, RESEND_MS);
  }
  seated?.send(tap);
}

/** The session changes when the server has forgotten this page. @param {Element | ShadowRoot} parent @param {Screen} screen @param {string} session @param {(tap: Tap) => void} send */
export function showTable(parent, screen, session, send) {
  const [before, tap] = [seated, unanswered];
  if (before && before.parent !== parent) closeIn(before.parent);
  seated = { parent, screen, session, send, address: location.search };
  if (screen.serial !== tap?.serial) unanswered = undefined;
  showIn(parent, screen, deliver);
  if (!before || before.session === session || before.address !== seated.address) return;
  const isUnchanged = situation(before.screen) === situation(screen);
  if (tap && isUnchanged) deliver({ ...tap, serial: screen.serial });
  else if (!isUnchanged && !before.screen.more) notify(tap ? "tap-void" : "begun-again");
}

/** Once the visitor is elsewhere, nothing is owed to the table that they left. */
export function forgetTheLastTable() {
  if (seated?.address === location.search) return;
  unanswered = undefined;
  if (seated) seated.address = "";
}

/** A tap names its screen, so one that did arrive does nothing the second time. */
function sendAgain() {
  clearTimeout(resending);
  if (!unanswered || seated?.address !== location.search) return;
  seated.send(unanswered);
  resending = setTimeout(sendAgain, RESEND_MS);
}

addEventListener("pathshala-reconnected", sendAgain);
