// Shows the editor that Python has drawn, and sends back taps. Streamlit keeps only the last of
// several quick messages, so each carries every tap that Python has not yet confirmed.

/**
 * @typedef {object} Component
 * @property {{ html: string, done: string }} data `done` is the id of the last tap taken in.
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setTriggerValue
 * @typedef {{ waiting: [string, string][], send: () => void }} Line
 */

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
        if (name !== "open" && !child.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of child.attributes) {
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      update(old, child);
    } else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  });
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
export default function editor({ data, parentElement, setTriggerValue }) {
  const root = /** @type {HTMLElement} */ (parentElement.querySelector(".editor"));
  const line = lines.get(root) ?? connect(root);
  line.send = () => setTriggerValue("taps", [...line.waiting]);
  const done = line.waiting.splice(0, line.waiting.findIndex(([id]) => id === data.done) + 1);
  const packTop = () => root.querySelector(".pack")?.getBoundingClientRect().top ?? 0;
  const wasAt = packTop();
  const wanted = document.createElement("template");
  wanted.innerHTML = data.html;
  update(root, wanted.content);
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
