// Shows the markup that Python has drawn, and sends back taps. Streamlit keeps only the last of
// several quick messages, so each carries every tap that Python has not yet confirmed.

/**
 * @typedef {object} Component
 * @property {[{ html: string, done: string }]} data `done` is the id of the last tap taken in.
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setTriggerValue
 * @typedef {{ waiting: [string, string][], send: () => void }} Line
 */

/** Attributes that Python does not draw, and must not wipe. */
const BROWSERS_OWN = ["open", "tabindex"];

/** @type {WeakMap<Element, Line>} */
const lines = new WeakMap();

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
 * The pack is one stop for Tab, and the arrows move within it.
 * @param {HTMLElement} root
 */
function offerOneCardToTab(root) {
  const cards = [...root.querySelectorAll(".pack button")];
  const offered = cards.find((card) => card.matches(":focus")) ?? cards[0];
  for (const card of cards) card.setAttribute("tabindex", card === offered ? "0" : "-1");
}

/** @param {KeyboardEvent} event */
function moveWithinPack(event) {
  const card = /** @type {Element} */ (event.target).closest(".pack button");
  const suit = card?.parentElement;
  if (!card || !suit || event.altKey) return;
  const place = [...suit.children].indexOf(card);
  /** @param {Element | null} row */
  const alongside = (row) => row?.children[place] ?? row?.lastElementChild;
  const next = {
    ArrowLeft: card.previousElementSibling ?? suit.previousElementSibling?.lastElementChild,
    ArrowRight: card.nextElementSibling ?? suit.nextElementSibling?.firstElementChild,
    ArrowUp: alongside(suit.previousElementSibling),
    ArrowDown: alongside(suit.nextElementSibling),
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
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
  /** @type {Line} */
  const line = { waiting: [], send: () => {} };
  /** @param {string} tap */
  const queue = (tap) => {
    line.waiting.push([Math.random().toString(36).slice(2), tap]);
    root.removeAttribute("data-ready");
    line.send();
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
  // A message is lost if the connection is down.
  const timer = setInterval(() => {
    if (!root.isConnected) clearInterval(timer);
    else if (line.waiting.length) line.send();
  }, 2500);
  lines.set(root, line);
  return line;
}

/** @param {Component} component */
export default function tappable({ data: [data], parentElement, setTriggerValue }) {
  const root = /** @type {HTMLElement} */ (parentElement.querySelector(".tappable"));
  const line = lines.get(root) ?? connect(root);
  line.send = () => setTriggerValue("taps", [...line.waiting]);
  const done = line.waiting.splice(0, line.waiting.findIndex(([id]) => id === data.done) + 1);
  const packTop = () => root.querySelector(".pack")?.getBoundingClientRect().top ?? 0;
  const wasAt = packTop();
  const wanted = document.createElement("template");
  wanted.innerHTML = data.html;
  keepingFocus(root, () => update(root, wanted.content));
  offerOneCardToTab(root);
  // The hands above the pack grow and shrink, and it must not move under a finger.
  if (done.at(-1)?.[1].startsWith("put")) {
    root.closest('[data-testid="stMain"]')?.scrollBy(0, packTop() - wasAt);
  }
  if (line.waiting.length) return;
  for (const field of root.querySelectorAll("select, input")) {
    const isTyping = field.matches("input:focus");
    if (!isTyping) Object.assign(field, { value: field.getAttribute("data-value") });
  }
  root.setAttribute("data-ready", "");
}
