/** @import { Screen, Tap } from "./screen.d.ts" */
import { fontIsMissing, installFont } from "./font.js";
import { Table } from "./table.js";

const STYLES = "{styles}";

/** @type {WeakMap<object, Table>} */
const tables = new WeakMap();

/** Draw a screen in a host's element, making the table the first time. @param {Element | ShadowRoot} parent @param {Screen} screen @param {(tap: Tap) => void} emit */
function showIn(parent, screen, emit) {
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

/**
 * Streamlit sends a component's code again with every change of its data. So this one is
 * mounted once and hands `showIn` to a stub, which carries the screens.
 * @param {{ data: { font?: string }, setStateValue: (name: string, value: unknown) => void }} component
 */
async function inStreamlit({ data, setStateValue }) {
  Reflect.set(window, "pathshalaShow", showIn);
  window.dispatchEvent(new Event("pathshala-loaded"));
  if (!(await fontIsMissing())) return;
  if (data.font) installFont(data.font);
  else setStateValue("needs_font", true);
}

/**
 * @typedef {object} Model
 * @property {(name: string) => Screen} get
 * @property {(event: string, listener: (message: { font: string }) => void) => void} on
 * @property {(message: object) => void} send
 * @param {{ model: Model, el: HTMLElement }} widget
 */
function inJupyter({ model, el }) {
  const show = () => showIn(el, model.get("screen"), (tap) => model.send(tap));
  model.on("change:screen", show);
  model.on("msg:custom", (message) => installFont(message.font));
  fontIsMissing().then((missing) => missing && model.send({ do: "font" }));
  show();
}

/** Streamlit calls this with its component; anywidget calls it with nothing. @param {Parameters<typeof inStreamlit>[0]} [component] */
export default function start(component) {
  if (!component) return { render: inJupyter };
  inStreamlit(component);
  return undefined;
}
