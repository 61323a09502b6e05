/** @import { Flight } from "./screen.d.ts" */
import { card } from "./cards.js";
import { all, patch } from "./dom.js";

const GLIDE_MS = 380;
const DEAL_GAP_MS = 60;
const GLIDE = { duration: GLIDE_MS, easing: "cubic-bezier(.2,.7,.3,1)" };

export function motionIsWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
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

/** A copy of a card that flies over the table, so that nothing clips it on the way. @param {Element} root @param {string | null} code @param {DOMRect} box */
function ghost(root, code, box) {
  const holder = document.createElement("div");
  const frame = root.getBoundingClientRect();
  patch(holder, card(code));
  holder.firstElementChild?.removeAttribute("data-card");
  holder.className = "ghost";
  holder.style.cssText = `left:${box.x - frame.x}px;top:${box.y - frame.y}px;--w:${box.width}px`;
  all(root.parentElement ?? root, ".air")[0].append(holder);
  return holder;
}

/** @param {Element} root @param {Flight} flight @param {DOMRect | undefined} source @param {number} delay */
function fly(root, flight, source, delay) {
  const spot = spotOf(root, flight.to, flight.card);
  if (!source || !spot) return;
  const target = spot.getBoundingClientRect();
  const lands = spot.classList.contains("card");
  const box = lands ? target : source;
  const flier = ghost(root, flight.card, box);
  const path = [{ transform: onto(box, source) }, { transform: onto(box, target) }];
  flier.animate(path, { ...GLIDE, delay, fill: "both" }).onfinish = () => flier.remove();
  if (lands && flight.to !== "stock") spot.animate({ opacity: [0, 0] }, GLIDE_MS + delay);
}

/** Cards of a finished trick go to whoever took it. @param {Element} root @returns {() => void} */
function sweep(root) {
  const [taker] = all(root, ".played.takes");
  const cards = taker ? all(root, ".played .card") : [];
  const boxes = cards.map((played) => played.getBoundingClientRect());
  const side = ["north", "east", "west"].find((name) => taker?.classList.contains(name));
  return () => {
    if (!taker || taker.isConnected) return;
    const target = all(root, side ? `.seat.${side}` : ".hand")[0].getBoundingClientRect();
    cards.forEach((played, place) => {
      const flier = ghost(root, played.dataset.card ?? null, boxes[place]);
      const path = [{ opacity: 1 }, { transform: onto(boxes[place], target), opacity: 0 }];
      flier.animate(path, { ...GLIDE, easing: "ease-in" }).onfinish = () => flier.remove();
    });
  };
}

/**
 * Redraw, with every card gliding from where it was.
 * @param {Element} root @param {Flight[]} flights @param {() => void} redraw
 */
export function glide(root, flights, redraw) {
  if (!motionIsWelcome()) return redraw();
  const sources = flights.map((f) => spotOf(root, f.from, f.card)?.getBoundingClientRect());
  const slots = all(root, ".slot");
  const were = new Map(slots.map((slot) => [slot.dataset.held, slot.getBoundingClientRect()]));
  const finishSweep = sweep(root);
  redraw();
  finishSweep();
  // A few cards arrive one after another, so that a penalty card is seen to come.
  const gap = flights.length > 3 ? DEAL_GAP_MS : GLIDE_MS * 0.7;
  for (const [place, flight] of flights.entries()) fly(root, flight, sources[place], place * gap);
  for (const slot of all(root, ".slot")) {
    const [was, now] = [were.get(slot.dataset.held), slot.getBoundingClientRect()];
    if (was && (was.x !== now.x || was.y !== now.y)) {
      slot.animate({ translate: [`${was.x - now.x}px ${was.y - now.y}px`, "0 0"] }, GLIDE);
    }
  }
}

/** An illegal card starts to go, and springs back. @param {Element | undefined} element */
export function springBack(element) {
  if (!motionIsWelcome()) return;
  element?.animate({ translate: ["0 0", "0 -26px", "0 5px", "0 -3px", "0 0"] }, 420);
}
