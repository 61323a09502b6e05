// A button that prints a sheet, and the sheet itself, shrunk to fit under it.

// An A4 page, in CSS pixels.
const PAGE_WIDTH = 794;

/**
 * @param {{
 *   data: [{ label: string, preview: string, sheet: string }],
 *   parentElement: HTMLElement,
 * }} component
 */
export default function printer({ data: [data], parentElement }) {
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  const holder = /** @type {HTMLElement} */ (parentElement.querySelector(".paper-preview"));
  const frame = /** @type {HTMLIFrameElement} */ (parentElement.querySelector("iframe"));
  button.textContent = data.label;
  button.onclick = () => frame.contentWindow?.print();
  frame.title = data.preview;
  if (frame.srcdoc !== data.sheet) frame.srcdoc = data.sheet;
  const fitting = new ResizeObserver(() => {
    holder.style.setProperty("--shrink", String(Math.max(holder.clientWidth, 1) / PAGE_WIDTH));
  });
  fitting.observe(holder);
  return () => fitting.disconnect();
}
