// How the table looks: light or dark, and with a pack of two colours or of four.

import { isOn, SETTING_ATTRIBUTES } from "./settings.js";

const DARK_DEVICE = matchMedia("(prefers-color-scheme: dark)");

/** JupyterLab has a theme of its own, whatever the device prefers. */
export function isDark() {
  const { jpThemeLight } = document.body.dataset;
  return jpThemeLight ? jpThemeLight === "false" : DARK_DEVICE.matches;
}

/** Styles inside a shadow root cannot see the document, so its choices are copied to the frame. @param {Element} root @param {() => void} changed @param {AbortSignal} signal */
export function followAppearance(root, changed, signal) {
  const copy = () => {
    root.parentElement?.toggleAttribute("data-dark", isDark());
    root.parentElement?.toggleAttribute("data-four-colours", isOn("pack"));
  };
  const watcher = new MutationObserver(() => {
    copy();
    changed();
  });
  watcher.observe(document.documentElement, { attributeFilter: SETTING_ATTRIBUTES });
  watcher.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  DARK_DEVICE.addEventListener("change", copy, { signal });
  signal.addEventListener("abort", () => watcher.disconnect());
  copy();
}
