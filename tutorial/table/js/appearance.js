// The reader's choices: light or dark, and a pack of two colours or of four.

const PACK_KEY = "pathshala.pack";
const DARK_DEVICE = matchMedia("(prefers-color-scheme: dark)");

export function hasFourColours() {
  return document.documentElement.dataset.pack === "four";
}

/** The pages and every table follow the document's `data-pack`. @param {boolean} four */
function showPack(four) {
  if (four) document.documentElement.dataset.pack = "four";
  else delete document.documentElement.dataset.pack;
}

function showStoredPack() {
  try {
    showPack(localStorage.getItem(PACK_KEY) === "four");
  } catch {
    // With storage forbidden, a choice lasts as long as the page.
  }
}

export function switchPack() {
  showPack(!hasFourColours());
  try {
    if (hasFourColours()) localStorage.setItem(PACK_KEY, "four");
    else localStorage.removeItem(PACK_KEY);
  } catch {
    // As above.
  }
}

/** JupyterLab has a theme of its own, whatever the device prefers. */
function isDark() {
  const { jpThemeLight } = document.body.dataset;
  return jpThemeLight ? jpThemeLight === "false" : DARK_DEVICE.matches;
}

/** Styles inside a shadow root cannot see the document, so its choices are copied to the frame. @param {Element} root @param {() => void} changed @param {AbortSignal} signal */
export function followAppearance(root, changed, signal) {
  const copy = () => {
    root.parentElement?.toggleAttribute("data-dark", isDark());
    root.parentElement?.toggleAttribute("data-four-colours", hasFourColours());
  };
  const watcher = new MutationObserver(() => {
    copy();
    changed();
  });
  watcher.observe(document.documentElement, { attributeFilter: ["data-pack"] });
  watcher.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  DARK_DEVICE.addEventListener("change", copy, { signal });
  signal.addEventListener("abort", () => watcher.disconnect());
  copy();
}

showStoredPack();
addEventListener("storage", ({ key }) => key === PACK_KEY && showStoredPack());
