// The whole page's script. Streamlit sends a component's code again with every change of its data,
// so this is mounted once, and the small stubs of `host.py` hand it the data.

/** @import { Screen } from "../../table/js/screen.d.ts" */
/** @import { Keeping } from "./storage.js" */
import { wordNotices } from "./connection.js";
import { forgetTheLastTable, showTable } from "./delivery.js";
import { keepBackUseful } from "./history.js";
import { holdsARecord, keepRecord } from "./storage.js";

/**
 * @typedef {object} Host
 * @property {Element | ShadowRoot} parentElement
 * @property {(name: string, value: unknown) => void} setTriggerValue
 */

keepBackUseful();

/** Streamlit's buttons take no attributes, and each of these is named in its own language. */
function markLanguages() {
  for (const holder of document.querySelectorAll('[class*="st-key-lang-"]')) {
    const button = holder.querySelector("button");
    button?.setAttribute("lang", holder.className.match(/st-key-lang-(\w+)/)?.[1] ?? "");
    button?.setAttribute("aria-pressed", String(button.lang === document.documentElement.lang));
  }
}
addEventListener("focusin", markLanguages);

let lastPlace = "";

const PARTS = {
  /** @param {Host} host @param {Keeping & { screen?: Screen }} data */
  visitor({ parentElement, setTriggerValue }, { screen, ...keeping }) {
    // Drawn before the record was read, a screen is right only for a new visitor.
    if (screen && (keeping.heard || !holdsARecord())) {
      showTable(parentElement, screen, keeping.session, (tap) => setTriggerValue("tap", tap));
    }
    keepRecord({ ...keeping, tell: (report) => setTriggerValue("report", report) });
  },

  /** @param {Host} _host @param {{ lang: string, place: string, notices: Record<string, string> }} page */
  frame(_host, { lang, place, notices }) {
    document.documentElement.lang = lang;
    markLanguages();
    wordNotices(notices);
    if (place === lastPlace) return;
    const main = document.querySelector('[data-testid="stMain"]');
    main?.scrollTo(0, 0);
    main?.setAttribute("tabindex", "-1"); // Or the first Tab would stop at the whole page.
    forgetTheLastTable();
    lastPlace = place;
  },
};

export default function start() {
  Reflect.set(window, "pathshala", PARTS);
  dispatchEvent(new Event("pathshala-loaded"));
}
