// Streamlit's widgets take no roles or labels, and it neither moves the focus to a new page nor
// announces what has changed on an old one. This watches the page and does those things.

/** @type {Record<string, [code: string, name: string]>} By each suit's symbol. */
let suits = {};
let focusedAt = "";
let headingHasFocus = false;
/** @type {string[]} */
let announced = [];

// Made before any news, because a screen reader ignores a live region that arrives with its text.
const announcer = document.createElement("div");
announcer.className = "announcer";
announcer.setAttribute("role", "status");
document.body.append(announcer);

addEventListener("focusin", ({ target }) => {
  focusedAt = location.search;
  headingHasFocus = target instanceof HTMLHeadingElement;
});

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)];

function markTabs() {
  for (const tabs of all('[class*="st-key-tabs-"]')) {
    const owner = tabs.closest('[class*="st-key-game-"], .st-key-page');
    tabs.setAttribute("role", "navigation");
    tabs.setAttribute("aria-label", owner?.querySelector("h1, h2")?.textContent ?? "");
    for (const tab of tabs.querySelectorAll("button")) {
      tab.setAttribute("aria-current", tab.matches('[kind="primary"]') ? "page" : "false");
    }
  }
}

function nameSuitsInLabels() {
  for (const card of all(".stMarkdownColoredText")) {
    const [, rank = "", symbol = ""] = card.textContent?.match(/(.*)([♠♥♦♣])/) ?? [];
    const [code, name] = suits[symbol] ?? [];
    if (!code) continue;
    card.setAttribute("data-suit", code);
    card.setAttribute("role", "img");
    card.setAttribute("aria-label", `${name} ${rank}`.trim());
  }
}

/** The button that led here has gone, and taken the focus with it. */
function focusNewPage() {
  const isLost = document.activeElement === document.body;
  const isNewPage = focusedAt !== location.search || headingHasFocus;
  if (!isLost || !isNewPage || !navigator.userActivation?.hasBeenActive) return;
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

function announceNews() {
  const news = all(".announced");
  const fresh = news.filter((item) => !announced.includes(item.innerHTML));
  announced = news.map((item) => item.innerHTML);
  if (fresh.length || !news.length) announcer.replaceChildren(...fresh.map(spoken));
}

/** @param {Element} item */
function spoken(item) {
  const copy = /** @type {Element} */ (item.cloneNode(true));
  for (const card of copy.querySelectorAll("[aria-label]")) {
    card.replaceWith(card.getAttribute("aria-label") ?? "");
  }
  for (const line of copy.querySelectorAll("h2, p")) line.append(" ");
  return `${copy.textContent} `;
}

function mark() {
  markTabs();
  nameSuitsInLabels();
  focusNewPage();
  announceNews();
}

const watcher = new MutationObserver(mark);

/** @param {{ data: [{ suits: typeof suits }] }} component */
export default function landmarks({ data: [data] }) {
  suits = data.suits;
  const changes = { subtree: true, childList: true, characterData: true };
  watcher.observe(document.querySelector("main") ?? document, {
    ...changes,
    attributeFilter: ["kind"],
  });
  mark();
  return () => {
    watcher.disconnect();
    announcer.replaceChildren();
  };
}
