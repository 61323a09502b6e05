/** @import { Note, Screen, Words } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { blockView, sheetView, toolsView } from "./blocks.js";
import { copyOf, icon, prose } from "./cards.js";
import { openDialog, openRules } from "./dialogs.js";
import { all, classes, h } from "./dom.js";
import { isOn } from "./settings.js";
import { openSettings } from "./settings-dialog.js";
import { localVoice } from "./speech.js";
import { isStep } from "./steps.js";

const RECENT_MOVES = 4;
const DRAWN_CONTROLS = ["back", "forward", "undo"];
const ASIDE_CONTROLS = ["hint", "coach", "findings"];
/** A lesson or a puzzle has a goal of its own, and says itself how that came out. */
const PHASES_WITH_AN_ENDING = ["over", "free", "review"];

/** The panel that explains what happened and says what to do. @param {Table} table */
export function coachView(table) {
  const { screen, playing } = table;
  const log = screen.log.slice(0, screen.log.length - table.playback.framesLeft);
  const aside = table.aside ? [table.aside] : [];
  // A task that goes on stays in sight while the others play.
  const isStanding = (/** @type {Note} */ note) =>
    isTask(note) && table.settled?.notes.some(({ text }) => text === note.text);
  const notes = playing
    ? screen.notes.filter(isStanding)
    : [...screen.notes.filter((n) => !(table.aside && isRemark(n))), ...aside];
  const scored = !playing && (screen.sheet.length > 0 || (screen.phase === "end" && !screen.stars));
  return h(
    "section",
    { key: "coach", class: classes({ coach: true, scored }) },
    screen.clock
      ? clockView(screen.clock)
      : h("div", { class: "progress", style: `--done: ${screen.progress}` }),
    h("header", {}, h("h2", {}, screen.title), h("span", {}, screen.step)),
    !playing && endingView(screen),
    screen.thinks && h("p", { key: "thinking", class: "thinking" }, screen.words.ui.thinking),
    screen.chart && blockView(screen.chart, table),
    aidView(table),
    h(
      "div",
      {
        key: "feed",
        class: "feed",
        role: "group",
        tabindex: 0,
        "aria-label": screen.words.ui.coach,
      },
      screen.troubles?.map((text) =>
        noteView({ text, rules: [], tone: "refused" }, "event", table),
      ),
      log.map((note, place) => noteView(note, "event", table, place < log.length - RECENT_MOVES)),
      scored && screen.sheet.length > 0 && sheetView(screen.sheet, screen.words),
      notes.map((note) => noteView(note, "note", table)),
      !playing && screen.blocks?.map((block) => blockView(block, table)),
    ),
    toolsView(table),
    footerView(table),
  );
}

/** @param {NonNullable<Screen["clock"]>} clock */
function clockView({ seconds, left }) {
  const style = `--left: ${left / seconds}; --seconds: ${left}s`;
  return h("div", { key: style, class: "progress clock", style });
}

/** @param {Screen} screen */
export function endingOf({ ending, phase, aim, sheet }) {
  const isWonInALesson = phase === "right" && !aim && sheet.length > 0 && ending?.tone === "won";
  return PHASES_WITH_AN_ENDING.includes(phase) || isWonInALesson ? ending : null;
}

/** It stands above the notes, where they cannot scroll it away. @param {Screen} screen */
function endingView(screen) {
  const ending = endingOf(screen);
  return (
    ending &&
    h(
      "p",
      { key: "ending", class: `ending ${ending.tone}` },
      h("b", {}, ending.headline),
      ending.details && ` ${ending.details}`,
    )
  );
}

/** @param {Table} table */
function footerView(table) {
  const { screen } = table;
  const controls = screen.controls.map((control, place) => controlView(control, place, table));
  // The spare button comes and goes with the room, and must not push a review's steps about.
  const steps = screen.chart ? screen.controls.filter((c) => isStep(screen, c.do)).length : 0;
  return h(
    "footer",
    { key: "footer" },
    controls.slice(0, steps),
    screen.menu && menuButton(table),
    screen.tools ? fullScreenButton(table) : spareButton(table),
    controls.slice(steps),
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

/** A control that needs no answer from the host. @param {string} name @param {string} label @param {() => void} onclick */
function localControl(name, label, onclick) {
  const props = { key: name, type: "button", class: "control drawn", "data-do": name };
  return h("button", { ...props, "aria-label": label, title: label, onclick }, icon(name));
}

/** @param {Table} table */
function menuButton(table) {
  return localControl("menu", table.screen.words.ui.menu, () => openDialog(table, "menu"));
}

/** @param {Table} table */
function fullScreenButton({ root, screen }) {
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : root.parentElement?.requestFullscreen();
  return document.fullscreenEnabled && localControl("full", screen.words.ui["full-screen"], toggle);
}

/** The app has settings in its bar, and a notebook has no bar. @param {Table} table */
function spareButton({ screen: { words, lang, ownsKeys }, announcer }) {
  const settings = () => openSettings(words, lang);
  if (!ownsKeys) return localControl("settings", words.settings.title, settings);
  const read = () => (localVoice(lang) ? announcer.readAgain() : settings());
  return isOn("voice") && localControl("voice", words.ui["read-again"], read);
}

/** The word that says in text what a note's colour says. @param {Note} note @param {Words} words */
export function leadOf({ tone }, { ui }) {
  return { right: ui.right, wrong: ui.wrong, hint: ui.hint }[tone];
}

/** @param {Note} note */
function isTask(note) {
  return note.tone === "task";
}

/** @param {Note} note */
function isRemark(note) {
  return note.tone === "info" || note.tone === "refused";
}

/** The Tab key passes over the links of moves that are long past. @param {Note} note @param {string} kind @param {Table} table */
function noteView(note, kind, table, isPast = false) {
  const { words, rules } = table.screen;
  const lead = leadOf(note, words);
  const link = { type: "button", onclick: () => openRules(table, note.rules) };
  if (note.tone === "link") {
    const button = h(
      "button",
      { ...link, class: "rule named" },
      icon("book"),
      h("span", {}, prose(note.text, words)),
    );
    return h("div", { key: note.text, class: "note link" }, button);
  }
  const named = note.tone === "refused" && note.rules.length > 0;
  return h(
    "div",
    { key: note.text, class: `${kind} ${note.tone}`, lang: note.lang },
    note.card && h("span", { class: "true-face", "aria-hidden": true }, copyOf(note.card)),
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
            {
              ...link,
              class: "rule",
              tabindex: isPast ? -1 : null,
              "aria-label": words.ui.rules,
              title: words.ui.rules,
            },
            icon("book"),
          ),
  );
}

/** @param {Screen["controls"][number]} control @param {number} place @param {Table} table */
function controlView(control, place, table) {
  const isDrawn = DRAWN_CONTROLS.includes(control.do);
  const step = isStep(table.screen, control.do);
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
      class: classes({ control: true, main: isMain, drawn: isDrawn, step }),
      "data-do": control.do,
      "aria-label": isDrawn ? control.label : null,
      title: isDrawn ? control.label : null,
      "aria-disabled": step ? control.do === table.screen.deadEnd : table.playing,
      onclick: (/** @type {MouseEvent} */ event) => table.send(control.do, undefined, event),
    },
    isDrawn ? icon(control.do) : control.label,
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
      feed.querySelector(".note.right:has(~ .say), .note.wrong:has(~ .say)") ??
      feed.lastElementChild
  );
  // The task is pinned: what follows it starts below it, and it needs no room above it.
  const [task] = all(feed, ".note.task");
  if (task && task === newest) return feed.scrollTo(0, feed.scrollHeight);
  feed.scrollTop = (newest?.offsetTop ?? 0) - (task?.offsetHeight ?? 0) - 4;
}
