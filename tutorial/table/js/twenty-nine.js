/** @import { Surface, Team, TwentyNineFelt } from "./screen.d.ts" */
import { sixArt } from "./art.js";
import { card, prose, spokenName } from "./cards.js";
import { classes, h } from "./dom.js";
import { otherSeat, tappable } from "./seats.js";

/** @param {TwentyNineFelt} felt @param {Surface} surface */
export function twentyNineFelt(felt, surface) {
  return [
    scoreboard(felt.teams, surface),
    felt.trump && trumpMarker(felt.trump, surface),
    felt.seats.slice(1).map((seat) => otherSeat(seat, surface)),
    trickInPlay(felt.trick, surface),
    felt.teams.map((team, place) => sixes(team, place ? "theirs" : "ours", surface)),
  ];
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

/** @param {NonNullable<TwentyNineFelt["trump"]>} trump @param {Surface} surface */
function trumpMarker(trump, surface) {
  const { words } = surface;
  const what = trump.card ? spokenName(trump.card, words) : words.ui["face-down"];
  return h(
    "button",
    tappable("trump", "trump", `${trump.label}: ${what} ${trump.peek}`, surface),
    card(trump.card, { mark: trump.peek }),
    h("span", { class: "caption" }, prose(trump.label)),
  );
}

/** @param {TwentyNineFelt["trick"]} plays @param {Surface} surface */
function trickInPlay(plays, { words, look, tap }) {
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
        card(play.card, { words, look }),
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
