/** @import { Content } from "../../table/js/screen.d.ts" */
/** @import { App } from "./app.js" */
/** @import { Button, Link, Of } from "./visit.d.ts" */
import { rankAndSuit } from "../../table/js/art.js";
import { prose, spokenName } from "../../table/js/cards.js";
import { h } from "../../table/js/dom.js";
import { moveWithinPack } from "./pack.js";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {Link} link @param {App} app */
export function linkView({ label, to, style, note, about }, app) {
  const { words } = app;
  const href = `?lang=${app.page.lang}${to && `&${to}`}`;
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    app.follow(href);
  };
  const current = style === "current" ? "page" : null;
  const title = style.startsWith("row") ? h("b", {}, prose(label, words)) : prose(label, words);
  return h(
    "a",
    { href, class: `button ${style}`, "aria-current": current, onclick },
    h("span", {}, title, note && ` · ${note}`, about && h("small", {}, prose(about, words))),
  );
}

/** A class's network has no HTTPS and so no clipboard, which is why the address is shown too. @param {Of<"share">} block @param {App} app */
export function shareView({ label, to, about, copied, whole }, app) {
  const url = whole || new URL(`?lang=${app.page.lang}&${to}`, location.href).href;
  const select = (/** @type {Event} */ event) => inputOf(event).select();
  const copy = async (/** @type {Event} */ event) => {
    const button = inputOf(event);
    if (navigator.share) return navigator.share({ url }).catch(() => {});
    /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
    if (document.execCommand("copy")) button.textContent = copied;
  };
  const box = { readonly: "", "aria-label": about, "data-value": url, onfocus: select };
  return h(
    "div",
    { key: `share ${to}`, class: "share" },
    h("p", { class: "soft" }, about),
    h("input", box),
    h("button", { type: "button", class: "button", "data-do": "share", onclick: copy }, label),
  );
}

/** One that is not enabled keeps the focus. @param {Button} button @param {App} app */
export function buttonView({ label, do: action, style, enabled }, app, type = "button") {
  const press = () => enabled && app.press(action, "", !style.includes("repeats"));
  return h(
    "button",
    {
      key: action,
      type,
      class: `button ${style}`,
      "data-do": action,
      "data-sent": app.awaits(action) ? "" : null,
      "aria-disabled": enabled ? null : true,
      onclick: type === "button" ? press : null,
    },
    prose(label, app.words),
  );
}

/** @param {Of<"confirm">} block @param {App} app @returns {Content} */
export function confirmView({ label, sure, about }, app) {
  const isOpen = sure.enabled && app.confirming === sure.do;
  const opener = {
    key: `ask ${sure.do}`,
    type: "button",
    class: "button",
    "data-do": `ask-${sure.do}`,
    "aria-expanded": isOpen,
    "aria-disabled": sure.enabled ? null : true,
    onclick: () => app.confirm(isOpen || !sure.enabled ? "" : sure.do),
  };
  const asked = [about && h("p", {}, about), buttonView({ ...sure, style: "grave" }, app)];
  return [h("button", opener, label), isOpen && h("div", { key: "sure", class: "sure" }, asked)];
}

/** @param {Of<"choice">} block @param {App} app */
export function choiceView({ label, do: action, options, chosen, style }, app) {
  const radios = options.map(([value, text]) =>
    h(
      "label",
      { key: value },
      h("input", {
        type: "radio",
        name: action,
        value,
        "data-checked": value === chosen,
        onchange: () => app.press(action, value),
      }),
      prose(text, app.words),
    ),
  );
  const props = { key: action, class: style, "data-do": action };
  return h("fieldset", props, h("legend", {}, label), radios);
}

/** @param {Of<"field">} block @param {App} app */
export function fieldView({ label, do: action, value, most, style }, app) {
  const box = h(style === "lines" ? "textarea" : "input", {
    type: style === "search" ? "search" : null,
    inputmode: style === "digits" ? "numeric" : null,
    autocomplete: "off",
    autocapitalize: style ? "off" : null,
    spellcheck: false,
    maxlength: most,
    "data-do": action,
    "data-value": value,
    oninput: (/** @type {Event} */ event) => app.press(action, inputOf(event).value),
  });
  return h("label", { key: action, class: "field" }, h("span", {}, label), box);
}

/** The browser's own has English on it that cannot be replaced. @param {Of<"file">} block @param {App} app */
export function fileView({ label, do: action, most }, app) {
  const onchange = (/** @type {Event} */ event) => {
    const [input, reader] = [inputOf(event), new FileReader()];
    if (!input.files?.length) return;
    reader.onload = () => app.press(action, String(reader.result).split(",")[1] ?? "", true);
    // One byte past the limit is enough for Python to refuse it.
    reader.readAsDataURL(input.files[0].slice(0, most + 1, "application/octet-stream"));
    input.value = "";
  };
  const onclick = (/** @type {Event} */ event) =>
    /** @type {HTMLElement} */ (inputOf(event).nextElementSibling).click();
  const sent = app.awaits(action) ? "" : null;
  const props = { type: "button", class: "button wide", "data-do": action, "data-sent": sent };
  return h(
    "div",
    { key: action, class: "file" },
    h("button", { ...props, onclick }, label),
    h("input", { type: "file", hidden: "", onchange }),
  );
}

/** @param {string} code @param {string} spoken */
export function faceView(code, spoken) {
  const [rank, suit] = rankAndSuit(code);
  const props = { class: "face", "data-card": code, "data-suit": suit, role: "img" };
  const sign = `${SUIT_SIGNS[suit] ?? "★"}\ufe0e`;
  return h("span", { ...props, "aria-label": spoken }, suit ? rank : code, h("br", {}), sign);
}

/** @param {Of<"pack">} block @param {App} app */
export function packView({ label, do: action, rows, used }, app) {
  const keyFor = (/** @type {string} */ code) =>
    h(
      "button",
      {
        type: "button",
        class: code in used ? "used" : null,
        onclick: () => app.press(action, code),
      },
      faceView(code, used[code] ?? spokenName(code, app.words)),
    );
  return h(
    "div",
    { key: action, class: "pack", role: "toolbar", "aria-label": label, onkeydown: moveWithinPack },
    rows.map((row) => h("div", {}, row.map(keyFor))),
  );
}

/** What is typed or picked is the browser's own until the visit has heard of it. @param {Element} root */
export function showValues(root) {
  for (const input of root.querySelectorAll("input, textarea")) {
    const { checked, value } = /** @type {HTMLElement} */ (input).dataset;
    const isNew = !input.hasAttribute("data-shown");
    if (checked) Reflect.set(input, "checked", checked === "true");
    else if (value !== undefined && (isNew || !input.matches(":focus"))) {
      input.toggleAttribute("data-shown", true);
      if (Reflect.get(input, "value") !== value) Reflect.set(input, "value", value);
    }
  }
}
