// Tells a screen reader of each part marked `announced` that has appeared or changed.

/** @param {Element} item */
function readAloud(item) {
  const copy = /** @type {Element} */ (item.cloneNode(true));
  for (const card of copy.querySelectorAll("[aria-label]")) {
    card.replaceWith(card.getAttribute("aria-label") ?? "");
  }
  for (const line of copy.querySelectorAll("h2, p")) line.append(" ");
  return `${copy.textContent} `;
}

export class PageNews {
  /** @type {string[]} */ told = [];

  /** Made before any news, because a screen reader ignores a live region that arrives with its text. @param {Element} parent */
  constructor(parent) {
    this.region = parent.appendChild(document.createElement("div"));
    this.region.className = "announcer";
    this.region.setAttribute("role", "status");
  }

  follow() {
    const news = [...document.querySelectorAll(".announced")].map(readAloud);
    const fresh = news.filter((text) => !this.told.includes(text));
    this.told = news;
    if (fresh.length || !news.length) this.region.replaceChildren(...fresh);
  }
}
