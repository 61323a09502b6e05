/** @import { Flight, Leaving } from "./screen.d.ts" */
import { copyOf } from "./cards.js";
import { all, patch } from "./dom.js";

/**
 * @typedef {{ element: Element, frame: DOMRect }} Air The layer that cards fly in.
 * @typedef {() => ((air: Air) => unknown)[]} Measured Measures the new table, and gives the starts.
 */

const GLIDE_MS = 380;
const DEAL_GAP_MS = 60;
const GLIDE = { duration: GLIDE_MS, easing: "cubic-bezier(.2,.7,.3,1)" };
const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

export function motionIsWelcome() {
  return !STILLNESS.matches;
}

/** The card that a flight is about, or else its place. @param {Element} root @param {string} place @param {string | null} code */
function spotOf(root, place, code) {
  const [there] = all(root, `[data-place="${place}"]`);
  if (!there) return undefined;
  const named = code ? all(there, `[data-card="${code}"]`).at(-1) : undefined;
  return named ?? all(there, ".back").at(-1) ?? there;
}

/** The transform that puts something at `box` onto `other`. @param {DOMRect} box @param {DOMRect} other */
function onto(box, other) {
  const x = other.x + other.width / 2 - (box.x + box.width / 2);
  const y = other.y + other.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(1.4, other.width / box.width, other.height / box.height)})`;
}

/** A copy of a card that flies over the table, so that nothing clips it on the way. @param {Air} air @param {string | null} code @param {DOMRect} box @param {Keyframe[]} path @param {KeyframeAnimationOptions} timing */
function fly({ element, frame }, code, box, path, timing) {
  const ghost = document.createElement("div");
  patch(ghost, copyOf(code));
  ghost.className = "ghost";
  ghost.style.cssText = `left:${box.x - frame.x}px;top:${box.y - frame.y}px;--w:${box.width}px`;
  element.append(ghost);
  ghost.animate(path, { ...GLIDE, ...timing }).onfinish = () => ghost.remove();
}

/** @param {Element} root @param {Flight[]} flights @returns {Measured} */
function flightsFrom(root, flights) {
  const sources = flights.map((f) => spotOf(root, f.from, f.card)?.getBoundingClientRect());
  // A few cards arrive one after another, so that a penalty card is seen to come.
  const gap = flights.length > 3 ? DEAL_GAP_MS : GLIDE_MS * 0.7;
  return () =>
    flights.flatMap((flight, place) => {
      const [source, spot] = [sources[place], spotOf(root, flight.to, flight.card)];
      if (!source || !spot) return [];
      const [target, delay] = [spot.getBoundingClientRect(), place * gap];
      const lands = spot.classList.contains("card");
      const box = lands ? target : source;
      const path = [{ transform: onto(box, source) }, { transform: onto(box, target) }];
      return (/** @type {Air} */ air) => {
        fly(air, flight.card, box, path, { delay, fill: "both" });
        if (lands && flight.to !== "stock") spot.animate({ opacity: [0, 0] }, GLIDE_MS + delay);
      };
    });
}

/** @param {Element} root @param {Leaving} leaving @returns {Measured} */
function sweepFrom(root, { cards, to }) {
  const boxes = cards.map((swept) => swept.getBoundingClientRect());
  return () => {
    if (cards.every((swept) => swept.isConnected)) return [];
    const target = all(root, to)[0]?.getBoundingClientRect();
    if (!target) return [];
    return cards.map((swept, place) => (air) => {
      const path = [{ opacity: 1 }, { transform: onto(boxes[place], target), opacity: 0 }];
      fly(air, swept.dataset.card ?? null, boxes[place], path, { easing: "ease-in" });
    });
  };
}

/** The cards of the hand make room. Offsets leave out a slide that is under way. @param {Element} root @returns {Measured} */
function slidesFrom(root) {
  const spot = (/** @type {HTMLElement} */ slot) => [slot.offsetLeft, slot.offsetTop];
  const were = new Map(all(root, ".slot").map((slot) => [slot.dataset.held, spot(slot)]));
  return () =>
    all(root, ".slot").flatMap((slot) => {
      const now = spot(slot);
      const [x, y] = (were.get(slot.dataset.held) ?? now).map((was, axis) => was - now[axis]);
      return x || y ? () => slot.animate({ translate: [`${x}px ${y}px`, "0 0"] }, GLIDE) : [];
    });
}

/**
 * Call before redrawing, and call what it returns after: every card then glides from where it was.
 * Nothing starts until everything is measured, for each start would cost another layout.
 * @param {Element} root @param {Flight[]} flights @param {Leaving} [leaving]
 */
export function measureForGlide(root, flights, leaving) {
  if (!motionIsWelcome() || !root.firstChild) return () => {};
  const swept = leaving ? [sweepFrom(root, leaving)] : [];
  const measured = [...swept, flightsFrom(root, flights), slidesFrom(root)];
  return () => {
    const starts = measured.flatMap((measureAgain) => measureAgain());
    const [element] = all(root.parentElement ?? root, ".air");
    const air = { element, frame: root.getBoundingClientRect() };
    for (const start of starts) start(air);
  };
}

/** An illegal card starts to go, and springs back. @param {Element | undefined} element */
export function springBack(element) {
  if (!motionIsWelcome()) return;
  element?.animate({ translate: ["0 0", "0 -26px", "0 5px", "0 -3px", "0 0"] }, 420);
}
