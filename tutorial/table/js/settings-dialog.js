/** @import { Words } from "./screen.d.ts" */
/** @import { Setting } from "./settings.js" */
import { isDark } from "./appearance.js";
import { icon } from "./cards.js";
import { h, patch } from "./dom.js";
import { cue } from "./feel.js";
import { isOn, SETTINGS, switchSetting } from "./settings.js";
import { localVoice, speakOut, stopReading } from "./speech.js";
import { STYLES } from "./styles.js";

/** The one place for settings, over whatever page or table asks for it. @param {Words} words @param {string} lang */
export function openSettings(words, lang) {
  const { settings: said } = words;
  const host = document.body.appendChild(document.createElement("div"));
  host.className = "pathshala";
  host.dataset.lmSuppressShortcuts = "true";
  const shadow = host.attachShadow({ mode: "open" });
  shadow.innerHTML = `<style>${STYLES}</style><div class="frame alone"><dialog class="settings"></dialog></div>`;
  const dialog = /** @type {HTMLDialogElement} */ (shadow.querySelector("dialog"));
  const closing = new AbortController();

  const flip = (/** @type {Setting} */ name) => {
    switchSetting(name);
    draw();
    if (name === "sound") cue("trick");
    if (name === "voice" && isOn(name)) speakOut([said["voice-sample"]], words, lang);
    else if (name === "voice") stopReading();
  };
  const row = (/** @type {Setting} */ name) => {
    const props = { key: name, type: "button", class: "setting", role: "switch", "data-do": name };
    const lacksAVoice = name === "voice" && !localVoice(lang);
    return [
      h(
        "button",
        { ...props, "aria-checked": isOn(name), onclick: () => flip(name) },
        icon(name),
        h("span", {}, said[name]),
      ),
      lacksAVoice && h("p", { key: "no voice", class: "no-voice" }, said["no-voice"]),
    ];
  };
  const close = h("button", { class: "control main" }, said.close);
  const draw = () =>
    patch(dialog, [
      h("h3", {}, said.title),
      SETTINGS.map(row),
      h("form", { method: "dialog" }, close),
    ]);

  Object.assign(dialog, { lang, ariaLabel: said.title });
  dialog.parentElement?.toggleAttribute("data-dark", isDark());
  // Otherwise a key would also act on the table or the notebook behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    closing.abort();
    host.remove();
  });
  globalThis.speechSynthesis?.addEventListener("voiceschanged", draw, { signal: closing.signal });
  draw();
  dialog.showModal();
}
