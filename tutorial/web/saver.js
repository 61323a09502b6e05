// A button that saves a file. A press stands until its file has come, so no redrawing can lose it.

/** @type {Set<string>} */
const awaited = new Set();

/**
 * @param {{
 *   data: [{ label: string, name: string, press?: string, bytes?: string }],
 *   parentElement: HTMLElement,
 *   setStateValue: (name: string, value: unknown) => void,
 * }} component
 */
export default function saver({ data: [data], parentElement, setStateValue }) {
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  button.textContent = data.label;
  button.onclick = ({ detail }) => {
    if (detail > 1) return;
    // Safari leaves the focus in a text box, and what it holds belongs in the file.
    button.focus();
    const press = String(Math.random());
    awaited.add(press);
    setStateValue("press", press);
  };
  if (!data.press || !awaited.delete(data.press)) return;
  const bytes = Uint8Array.from(atob(data.bytes ?? ""), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = data.name;
  link.click();
  if (!awaited.size) setStateValue("press", null);
}
