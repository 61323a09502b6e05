/** @import { Leaving, Surface, Team, TwentyNineFelt, Words } from "./screen.d.ts" */
/** @import { Table } from "./table.js" */
import { sixArt } from "./art.js";
import { moveButton, pickedCardButtons, roundButton } from "./buttons.js";
import { card, listed, prose, spokenName } from "./cards.js";
import { all, classes, h } from "./dom.js";
import { otherSeat, tappable } from "./seats.js";

/** @param {TwentyNineFelt} felt @param {Surface} surface */
export function twentyNineFelt(felt, surface) {
  return [
    scoreboard(felt.teams, surface),
    felt.trump && trumpMarker(felt.trump, surface),
    felt.seats.slice(1).map((seat) => otherSeat(seat, surface)),
    trickInPlay(felt, surface),
    felt.teams.map((team, place) => sixes(team, place ? "theirs" : "ours", surface)),
  ];
}

/** @param {TwentyNineFelt} felt @param {Words} words @param {string[]} hidden */
export function twentyNineOverview({ trump, trick }, words, hidden) {
  const played = trick.map((play) => play.card);
  const told = trump && !hidden.includes("trump") ? trumpInWords(trump, words) : "";
  return [told, listed(words.ui.trick, played, words)];
}

/** The bids share one button, which two others step up and down. @param {Table} table */
export function twentyNineButtons(table) {
  const { buttons, words } = table.screen;
  const bids = buttons.filter((button) => button.verb === "bid");
  const step = (/** @type {number} */ by) => {
    table.stepped = Math.max(0, Math.min(bids.length - 1, table.stepped + by));
    const { note, spoken } = bids[table.stepped];
    table.pick([], note?.text ? note : null);
    if (!note?.text) table.announcer.tell([spoken]);
  };
  return [
    bids.length > 0 && [
      roundButton("lower", words.ui.lower, () => step(-1), !table.stepped),
      moveButton(table, bids[table.stepped], true),
      roundButton("higher", words.ui.higher, () => step(1), !bids[table.stepped + 1]),
    ],
    buttons.filter((button) => !bids.includes(button)).map((button) => moveButton(table, button)),
    pickedCardButtons(table),
  ];
}

/** The cards of a finished trick go to whoever took it. @param {Element} root @returns {Leaving | undefined} */
export function takenTrick(root) {
  const [taker] = all(root, ".played.takes");
  if (!taker) return undefined;
  const side = ["north", "east", "west"].find((name) => taker.classList.contains(name));
  return { cards: all(root, ".played .card"), to: side ? `.seat.${side}` : ".hand" };
}

/** @param {Team[]} teams @param {Surface} surface */
function scoreboard(teams, { words, look }) {
  return h(
    "div",
    { key: "points", class: classes({ points: true, look: look.includes("points") }) },
    h("span", { class: "caption" }, words.ui.points),
    teams.map((team) =>
      h(
        "div",
        {},
        h("span", {}, team.name),
        h("b", {}, team.points),
        team.target && h("span", { class: "needs" }, team.target),
      ),
    ),
  );
}

/** @param {NonNullable<TwentyNineFelt["trump"]>} trump @param {Words} words */
function trumpInWords({ card: code, label, peek }, words) {
  const what = code ? spokenName(code, words) : words.ui["face-down"];
  return [`${label}: ${what}`, peek].filter(Boolean).join(", ");
}

/** @param {NonNullable<TwentyNineFelt["trump"]>} trump @param {Surface} surface */
function trumpMarker(trump, surface) {
  return tappable(
    "trump",
    "trump",
    trumpInWords(trump, surface.words),
    surface,
    card(trump.card, { mark: trump.peek }),
    h("span", { class: "caption" }, prose(trump.label)),
  );
}

/** @param {TwentyNineFelt} felt @param {Surface} surface */
function trickInPlay({ trick: plays, seats }, { words, look, tap }) {
  const player = (/** @type {string} */ side) => seats.find((seat) => seat.side === side)?.name;
  return h(
    "div",
    {
      key: "trick",
      class: classes({ trick: true, look: look.includes("trick") }),
      "data-place": "trick",
      role: "group",
      "aria-label": words.ui.trick,
      onclick: (/** @type {MouseEvent} */ event) => tap("trick", event),
    },
    plays.map((play) =>
      h(
        "div",
        { key: play.card, class: classes({ played: true, [play.side]: true, takes: play.takes }) },
        card(play.card, { words, look, by: player(play.side) }),
      ),
    ),
  );
}

/** @param {Team} team @param {string} whose @param {Surface} surface */
function sixes(team, whose, { look }) {
  return h(
    "div",
    {
      key: whose,
      class: classes({ sixes: true, [whose]: true, look: look.includes("sixes") }),
      role: "img",
      "aria-label": team.standing,
    },
    team.sixes.map((six) => card(six.card, { art: sixArt(six.card, six.pips) })),
    h("span", { class: "caption" }, team.name),
  );
}
