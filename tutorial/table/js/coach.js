/** @import { Note, Screen } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { blockView, sheetView } from "./blocks.js";
import { icon, prose } from "./cards.js";
import { all, classes, h } from "./dom.js";

const DRAWN_CONTROLS = ["back", "forward", "undo"];
const ASIDE_CONTROLS = ["hint", "coach", "findings"];

/** The panel that explains what happened and says what to do. @param {Table} table */
export function coachView(table) {
  const { screen, playing } = table;
  const log = screen.log.slice(0, screen.log.length - table.framesLeft);
  const aside = table.aside ? [table.aside] : [];
  const notes = playing
    ? []
    : [...screen.notes.filter((n) => !(table.aside && isRemark(n))), ...aside];
  const scored = !playing && (screen.sheet.length > 0 || screen.phase === "end");
  return h(
    "section",
    { key: "coach", class: classes({ coach: true, scored }), "aria-label": screen.words.ui.coach },
    h("div", { class: "progress", style: `--done: ${screen.progress}` }),
    h("header", {}, h("h2", {}, screen.title), h("span", {}, screen.step)),
    screen.thinks && h("p", { key: "thinking", class: "thinking" }, screen.words.ui.thinking),
    screen.chart && blockView(screen.chart, table),
    aidView(table),
    h(
      "div",
      { key: "feed", class: "feed", role: "log", tabindex: 0, "aria-label": screen.words.ui.coach },
      screen.troubles?.map((text) =>
        noteView({ text, rules: [], tone: "refused" }, "event", table),
      ),
      log.map((note) => noteView(note, "event", table)),
      scored && screen.sheet.length > 0 && sheetView(screen.sheet, screen.words),
      notes.map((note) => noteView(note, "note", table)),
      !playing && screen.blocks?.map((block) => blockView(block, table)),
    ),
    toolsView(table),
    h(
      "footer",
      {},
      screen.menu && menuButton(table),
      screen.tools && fullScreenButton(table),
      screen.controls.map((control, place) => controlView(control, place, table)),
      h("span", { class: "step" }, screen.step),
    ),
  );
}

/** While moves play out it would tell them ahead of time, so it waits. @param {Table} table */
function aidView({ aid, screen }) {
  const lines = aid.map((line) => h("span", {}, prose(line, screen.words)));
  const props = {
    key: "aid",
    class: "aid",
    role: "note",
    tabindex: 0,
    "aria-label": screen.words.ui.aid,
  };
  return aid.length > 0 && h("div", props, lines);
}

/** @param {Table} table */
function toolsView(table) {
  const rows = table.screen.tools?.map((block) => blockView(block, table));
  return rows && h("div", { key: "tools", class: "tools" }, rows);
}

/** A control that needs no answer from the host. @param {string} name @param {string} label @param {() => void} onclick */
function localControl(name, label, onclick) {
  const props = { key: name, type: "button", class: "control drawn", "data-do": name };
  return h("button", { ...props, "aria-label": label, title: label, onclick }, icon(name));
}

/** @param {Table} table */
function menuButton(table) {
  return localControl("menu", table.screen.words.ui.menu, () => table.openDialog(".menu"));
}

/** @param {Table} table */
function fullScreenButton({ root, screen }) {
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : root.parentElement?.requestFullscreen();
  return document.fullscreenEnabled && localControl("full", screen.words.ui["full-screen"], toggle);
}

/** @param {Table} table */
export function menuDialog(table) {
  const { menu, words } = table.screen;
  return (
    menu &&
    h(
      "dialog",
      { key: "menu", class: "menu", "aria-label": words.ui.menu },
      toolsView(table),
      menu.map((block) => blockView(block, table)),
      h(
        "form",
        { key: "close", method: "dialog" },
        h("button", { class: "control main" }, words.ui.close),
      ),
    )
  );
}

/** @param {Note} note */
function isRemark(note) {
  return note.tone === "info" || note.tone === "refused";
}

/** @param {Note} note @param {string} kind @param {Table} table */
function noteView(note, kind, table) {
  const { words, rules } = table.screen;
  const lead = { right: words.ui.right, wrong: words.ui.wrong, hint: words.ui.hint }[note.tone];
  const link = { type: "button", onclick: () => table.openRules(note.rules) };
  if (note.tone === "link") {
    const button = h("button", { ...link, class: "rule named" }, icon("book"), note.text);
    return h("div", { key: note.text, class: "note link" }, button);
  }
  const named = note.tone === "refused" && note.rules.length > 0;
  return h(
    "div",
    { key: note.text, class: `${kind} ${note.tone}`, lang: note.lang },
    h("p", {}, lead && h("b", {}, `${lead} `), prose(note.text, words)),
    named
      ? h(
          "button",
          { ...link, class: "rule named" },
          icon("book"),
          `${words.ui.rule}: ${rules[note.rules[0]].title}`,
        )
      : note.rules.length > 0 &&
          h(
            "button",
            { ...link, class: "rule", "aria-label": words.ui.rules, title: words.ui.rules },
            icon("book"),
          ),
  );
}

/** @param {Screen["controls"][number]} control @param {number} place @param {Table} table */
function controlView(control, place, table) {
  const isDrawn = DRAWN_CONTROLS.includes(control.do);
  const isMain =
    place === table.screen.controls.length - 1 &&
    !ASIDE_CONTROLS.includes(control.do) &&
    !table.screen.mayMove &&
    !isDrawn;
  return h(
    "button",
    {
      key: control.do,
      type: "button",
      class: classes({ control: true, main: isMain, drawn: isDrawn }),
      "data-do": control.do,
      "aria-label": isDrawn ? control.label : null,
      title: isDrawn ? control.label : null,
      "aria-disabled": table.playing,
      onclick: (/** @type {MouseEvent} */ event) => table.send(control.do, undefined, event),
    },
    isDrawn ? icon(control.do) : control.label,
  );
}

/** @param {Table} table */
export function rulesDialog(table) {
  const { rules, words, rulesPage } = table.screen;
  const cited = table.citedRules.filter((id) => id in rules);
  return h(
    "dialog",
    { key: "rules", class: "rules", "aria-label": words.ui.rules },
    cited.map((id) => [
      h("h3", {}, rules[id].title, h("code", {}, id)),
      h("p", {}, prose(rules[id].text, words)),
    ]),
    h(
      "form",
      { method: "dialog" },
      rulesPage && h("a", { href: rulesPage + cited[0], target: "_blank" }, words.ui["all-rules"]),
      h("button", { class: "control main" }, words.ui.close),
    ),
  );
}

/** Bring the newest words into sight, from their first line. @param {Element} root */
export function scrollFeed(root) {
  const [feed] = all(root, ".feed");
  if (root.matches('[data-phase="show"], [data-phase="answered"]') && !feed.querySelector(".sides"))
    return feed.scrollTo(0, 0);
  const newest = /** @type {HTMLElement | null} */ (
    feed.querySelector(".sides") ??
      feed.querySelector(".link, .action, .bars")?.previousElementSibling ??
      feed.lastElementChild
  );
  feed.scrollTop = Math.min(feed.scrollHeight, (newest?.offsetTop ?? 0) - 4);
}
