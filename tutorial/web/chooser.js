// A button that chooses a file. Streamlit's own has English on it that cannot be replaced.

/** @import { Receipt } from "./js/outbox.js" */
import { Outbox } from "./js/outbox.js";

/** @type {WeakMap<Element, Outbox>} */
const outboxes = new WeakMap();

/**
 * @param {{
 *   data: [Receipt & { label: string, most: number }],
 *   parentElement: HTMLElement,
 *   setStateValue: (name: string, value: unknown) => void,
 * }} component
 */
export default function chooser({ data: [data], parentElement, setStateValue }) {
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  const input = /** @type {HTMLInputElement} */ (parentElement.querySelector("input"));
  const outbox = outboxes.get(input) ?? new Outbox();
  outboxes.set(input, outbox);
  // Emptied, or the file would travel again with every later tap.
  if (outbox.hear(data, setStateValue).length) outbox.send();
  button.textContent = data.label;
  button.onclick = () => input.click();
  input.onchange = () => {
    if (!input.files?.length) return;
    const reader = new FileReader();
    reader.onload = () => outbox.post(String(reader.result).split(",")[1] ?? "");
    // One byte past the limit is enough for Python to refuse it.
    reader.readAsDataURL(input.files[0].slice(0, data.most + 1, "application/octet-stream"));
    input.value = "";
  };
}
