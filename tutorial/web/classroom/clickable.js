// Markup of our own making, in which a tap on anything with `data-pick` is reported.

/**
 * @param {{
 *   data: { markup: string },
 *   parentElement: HTMLElement,
 *   setTriggerValue: (name: string, value: unknown) => void,
 * }} component
 */
export default function clickable({ data, parentElement, setTriggerValue }) {
  const holder = /** @type {HTMLElement} */ (parentElement.querySelector(".clickable"));
  if (holder.dataset.markup !== data.markup) holder.innerHTML = data.markup;
  holder.dataset.markup = data.markup;
  holder.onclick = (event) => {
    const picked = /** @type {Element} */ (event.target).closest("[data-pick]");
    if (picked) setTriggerValue("pick", picked.getAttribute("data-pick"));
  };
}
