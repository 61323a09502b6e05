/** @import { Content, Tag } from "./screen.d.ts" */

// Elements are patched and never rebuilt, because a rebuilt button loses the keyboard's focus.

/** @type {WeakMap<Node, Tag>} */
const drawnAs = new WeakMap();

/** @param {Content} content @returns {(Tag | string)[]} */
function flattened(content) {
  if (Array.isArray(content)) return content.flatMap(flattened);
  return content ? [content] : [];
}

/**
 * Describe an element. `key` names it among its siblings. `art` is markup of our own drawing,
 * never anyone's text.
 * @param {string} name @param {Record<string, unknown>} props @param {Content[]} children
 * @returns {Tag}
 */
export function h(name, props, ...children) {
  return { name, props, children: flattened(children) };
}

/** @param {Record<string, unknown>} flags @returns {string} */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** @param {Node} node @param {Tag | string} wanted */
function canBecome(node, wanted) {
  const was = drawnAs.get(node);
  if (typeof wanted === "string") return node.nodeType === Node.TEXT_NODE;
  return was?.name === wanted.name && was.props.key === wanted.props.key;
}

/** Make an element as described, touching only what has changed. @param {Element} element @param {Tag} tag */
export function redraw(element, tag) {
  const before = drawnAs.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...tag.props })) {
    const value = tag.props[name];
    if (name === "key" || value === before[name]) continue;
    if (name === "art") element.innerHTML = String(value ?? "");
    else if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (value === undefined || value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  drawnAs.set(element, tag);
  if (!tag.props.art) patch(element, tag.children);
}

/** @param {Element} parent @param {Content} content */
export function patch(parent, content) {
  const spare = [...parent.childNodes];
  const nodes = flattened(content).map((wanted) => {
    const place = spare.findIndex((node) => canBecome(node, wanted));
    const found = place < 0 ? undefined : spare.splice(place, 1)[0];
    if (typeof wanted === "string") {
      const text = found ?? document.createTextNode(wanted);
      if (text.textContent !== wanted) text.textContent = wanted;
      return text;
    }
    const element = /** @type {Element} */ (found ?? document.createElement(wanted.name));
    redraw(element, wanted);
    return element;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement[]} */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}
