// A pack to pick cards from is one stop for the Tab key, and the arrows move within it.

/** @param {Element} root */
export function offerOneCardToTab(root) {
  const cards = [...root.querySelectorAll(".pack button")];
  const offered = cards.find((card) => card.matches(":focus")) ?? cards[0];
  for (const card of cards) card.setAttribute("tabindex", card === offered ? "0" : "-1");
}

/** @param {KeyboardEvent} event */
export function moveWithinPack(event) {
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
