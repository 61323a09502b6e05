// A button that chooses a file. Streamlit's own has English on it that cannot be replaced.

/**
 * @param {{
 *   data: [{ label: string, most: number }],
 *   parentElement: HTMLElement,
 *   setTriggerValue: (name: string, value: unknown) => void,
 * }} component
 */
export default function chooser({ data: [data], parentElement, setTriggerValue }) {
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  const input = /** @type {HTMLInputElement} */ (parentElement.querySelector("input"));
  button.textContent = data.label;
  button.onclick = () => input.click();
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    // One byte past the limit is enough for Python to refuse it.
    const bytes = new Uint8Array(await file.slice(0, data.most + 1).arrayBuffer());
    const letters = Array.from(bytes, (byte) => String.fromCharCode(byte));
    setTriggerValue("file", { bytes: btoa(letters.join("")) });
    input.value = "";
  };
}
