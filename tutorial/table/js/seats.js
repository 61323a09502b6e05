/** @import { Content, Seat, Surface } from "./screen.d.ts" */
import { animalArt } from "./art.js";
import { card, inSpeech } from "./cards.js";
import { classes, h } from "./dom.js";

const MOST_BACKS = 8;

/** @param {{ name: string, face: string }} seat */
export function nameView({ name, face }) {
  return h(
    "span",
    { class: "name" },
    face && h("span", { class: "animal", art: animalArt(face) }),
    h("span", { class: "called" }, name),
  );
}

/** @param {Seat} seat */
export function namePlate(seat) {
  return h(
    "div",
    { class: classes({ plate: true, ours: seat.ours, active: seat.active }) },
    nameView(seat),
    seat.tags.map((tag) => h("span", { class: "tag", key: tag }, tag)),
  );
}

/** @param {Seat} seat */
export function faceDown(seat) {
  const backs = Array.from({ length: Math.min(seat.size, MOST_BACKS) }, () => card(null));
  return h("div", { class: "fan" }, backs, h("span", { class: "count" }, seat.count));
}

/** Another player: their name, and their cards. @param {Seat} seat @param {Surface} surface */
export function otherSeat(seat, { words, look, openCards, send }) {
  const openCard = (/** @type {string} */ code) => {
    const tap = openCards[seat.place]?.[code];
    if (!tap) return card(code, { words, look });
    const onclick = (/** @type {MouseEvent} */ event) => send(tap.do, tap.value, event);
    const drawn = card(code, { words, look, mark: tap.mark ?? undefined });
    return h("button", { key: code, type: "button", onclick }, drawn);
  };
  return h(
    "div",
    {
      key: seat.place,
      class: classes({ seat: true, [seat.side ?? "row"]: true, look: look.includes(seat.place) }),
      "data-place": seat.place,
      role: "group",
      "aria-label": seat.name,
    },
    namePlate(seat),
    seat.open.length ? h("div", { class: "open" }, seat.open.map(openCard)) : faceDown(seat),
  );
}

/**
 * A part of the table that can be tapped. A screen reader gets its label in place of its picture.
 * @param {string} place @param {string} style @param {string} label @param {Surface} surface
 * @param {Content[]} picture
 */
export function tappable(place, style, label, { words, look, targets, tap }, ...picture) {
  const isTarget = targets.includes(place);
  return h(
    "button",
    {
      key: place,
      type: "button",
      class: classes({ [style]: true, look: look.includes(place), target: isTarget }),
      "data-place": place,
      "aria-description": isTarget ? words.ui.fits : null,
      onclick: (/** @type {MouseEvent} */ event) => tap(place, event),
    },
    h("span", { class: "spoken" }, inSpeech(label, words)),
    h("span", { class: "picture", "aria-hidden": true }, picture),
  );
}
