// Streamlit hears of a text box only when it is left. Until Python has kept what was typed, it waits
// in the browser's storage, so that a reload or a closed tab loses nothing.

const PREFIX = "pathshala.typed.";

/** @type {Record<string, [mark: string, text: string]>} By the name of the box. */
const unkept = {};
let tell = () => {};

/** Blocked storage costs only this safety net. @param {() => void} use */
function withStorage(use) {
  try {
    use();
  } catch {}
}

withStorage(() => {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    unkept[key.slice(PREFIX.length)] = [String(Math.random()), localStorage.getItem(key) ?? ""];
  }
});

addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
  const box = target
    .closest('[class*="st-key-typed-"]')
    ?.className.match(/st-key-typed-(\S+)/)?.[1];
  if (!box) return;
  unkept[box] = [String(Math.random()), target.value];
  withStorage(() => localStorage.setItem(PREFIX + box, target.value));
});

addEventListener("focusout", () => tell());
addEventListener("keydown", ({ key }) => key === "Enter" && tell(), { capture: true });

/**
 * @param {{
 *   data: [{ kept: string[], session: string }],
 *   parentElement: HTMLElement,
 *   setStateValue: (name: string, value: unknown) => void,
 * }} component
 */
export default function typing({ data: [data], parentElement, setStateValue }) {
  for (const [box, [mark]] of Object.entries(unkept)) {
    if (!data.kept.includes(mark)) continue;
    delete unkept[box];
    withStorage(() => localStorage.removeItem(PREFIX + box));
  }
  tell = () => {
    if (parentElement.isConnected && Object.keys(unkept).length)
      setStateValue("typed", { ...unkept });
  };
  if (parentElement.dataset.session === data.session) return;
  parentElement.dataset.session = data.session;
  tell();
}
