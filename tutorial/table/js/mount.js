/** @import { Screen, Tap } from "./screen.d.ts" */
import { STYLES } from "./styles.js";
import { Table } from "./table.js";

/** @type {WeakMap<object, Table>} */
const tables = new WeakMap();

/** Draw a screen in a host's element, making the table the first time. @param {Element | ShadowRoot} parent @param {Screen} screen @param {(tap: Tap) => void} emit */
export function showIn(parent, screen, emit) {
  const table = tables.get(parent);
  if (table) {
    table.emit = emit;
    return table.show(screen);
  }
  const host = parent.appendChild(document.createElement("div"));
  host.className = "pathshala-table";
  host.dataset.lmSuppressShortcuts = "true";
  const shadow = host.attachShadow({ mode: "open" });
  shadow.innerHTML = `<style>${STYLES}</style><div class="frame"><div class="table" tabindex="-1"></div><div class="air" aria-hidden="true"></div></div>`;
  const root = /** @type {HTMLElement} */ (shadow.querySelector(".table"));
  tables.set(parent, new Table(root, screen, emit));
}

/** For when the host's element has left the page. @param {Element | ShadowRoot} parent */
export function closeIn(parent) {
  tables.get(parent)?.close();
  tables.delete(parent);
}
