// Shows the markup that Python has drawn, and sends back taps.

/** @import { Receipt } from "./js/outbox.js" */
import { moveWithinPack, offerOneCardToTab } from "../visit/js/pack.js";
import { Outbox } from "./js/outbox.js";

/**
 * @typedef {object} Component
 * @property {[Receipt & { html: string }]} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/** Attributes that Python does not draw, and must not wipe. */
const BROWSERS_OWN = ["open", "tabindex"];

/** @type {WeakMap<Element, Outbox>} */
const outboxes = new WeakMap();

/**
 * Changes nodes in place, because a new button would lose the focus and a tap in progress.
 * @param {Node} shown
 * @param {Node} wanted
 */
function update(shown, wanted) {
  const children = [...wanted.childNodes];
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
  children.forEach((child, index) => {
    const old = shown.childNodes[index];
    if (!old) shown.appendChild(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (old instanceof Element && child instanceof Element) {
      for (const { name } of [...old.attributes]) {
        if (!BROWSERS_OWN.includes(name) && !child.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of child.attributes) {
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      update(old, child);
    } else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  });
}

/**
 * When the card with the focus is taken away, its neighbour gets it, or else its place's button.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
function keepingFocus(root, change) {
  const focused = root.querySelector(":focus");
  const [row, place] = [focused?.parentElement, focused?.closest("section")];
  change();
  if (!focused || focused.isConnected) return;
  const heir = row?.isConnected && row.lastElementChild;
  const next = heir || (place?.isConnected ? place : root).querySelector("button");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
function connect(root) {
  const outbox = new Outbox();
  /** @param {string} tap */
  const queue = (tap) => {
    root.removeAttribute("data-ready");
    outbox.post(tap);
  };
  root.onclick = ({ target, detail }) => {
    const button = /** @type {Element} */ (target).closest("[data-tap]");
    // Another card has slid under the second click of a double one.
    if (!button || (detail > 1 && button.closest(".cards"))) return;
    button.setAttribute("data-sent", "");
    queue(button.getAttribute("data-tap") ?? "");
  };
  root.onkeydown = moveWithinPack;
  root.addEventListener("focusin", () => offerOneCardToTab(root));
  root.onchange = ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    queue(`set ${field.dataset.set} ${field.value}`);
  };
  outboxes.set(root, outbox);
  return outbox;
}

/** @param {Component} component */
export default function tappable({ data: [data], parentElement, setStateValue }) {
  const root = /** @type {HTMLElement} */ (parentElement.querySelector(".tappable"));
  const outbox = outboxes.get(root) ?? connect(root);
  const done = outbox.hear(data, setStateValue);
  const packTop = () => root.querySelector(".pack")?.getBoundingClientRect().top ?? 0;
  const wasAt = packTop();
  const wanted = document.createElement("template");
  wanted.innerHTML = data.html;
  keepingFocus(root, () => update(root, wanted.content));
  offerOneCardToTab(root);
  // The hands above the pack grow and shrink, and it must not move under a finger.
  if (done.at(-1)?.startsWith("put")) scrollBy(0, packTop() - wasAt);
  if (outbox.waiting.length) return;
  for (const field of root.querySelectorAll("select, input")) {
    const isTyping = field.matches("input:focus");
    if (!isTyping) Object.assign(field, { value: field.getAttribute("data-value") });
  }
  root.setAttribute("data-ready", "");
}
