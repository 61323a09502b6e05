// What is heard and seen when a card lands, a move is refused, or something is won.

/** @import { Screen } from "./screen.d.ts" */
import { inDigits } from "./answers.js";
import { all, h } from "./dom.js";
import { cue } from "./feel.js";
import { motionIsWelcome } from "./motion.js";

const PHASES_OF_A_WIN = ["over", "free", "right"];
const PETAL_COLOURS = ["#f6c344", "#ff8a3d", "#fff", "#ff6f91"];
const PETAL_COUNT = 36;

/** @param {Screen["frames"][number] | undefined} frame */
export function soundOf(frame) {
  if (!frame?.flights.length) return;
  cue(frame.scene.felt.trick?.some((play) => play.takes) ? "trick" : "card");
}

/** @param {Screen} screen */
function isAWin({ stars, ending, phase }) {
  return Boolean(stars) || (ending?.tone === "won" && PHASES_OF_A_WIN.includes(phase));
}

/** Once a new screen's moves have played out. @param {Element} root @param {Screen} before @param {Screen} screen */
export function markTheMoment(root, before, screen) {
  const has = (/** @type {string} */ tone) => screen.notes.some((note) => note.tone === tone);
  if (isAWin(screen) && (!isAWin(before) || screen.phase === "end") && before.phase !== "end") {
    cue("win");
    if (motionIsWelcome()) showerPetals(all(root.parentElement ?? root, ".air")[0]);
  } else if (has("refused") || (has("wrong") && before.phase !== screen.phase)) cue("refusal");
  else if (screen.amongPeople && screen.mayMove && !before.mayMove) cue("turn");
  else if (has("right") && !screen.frames.length && before.phase === "task") cue("trick");
}

/** @param {HTMLElement} air */
function showerPetals(air) {
  for (let number = 0; number < PETAL_COUNT; number += 1) {
    const petal = air.appendChild(document.createElement("i"));
    petal.className = "petal";
    petal.style.cssText = `left:${Math.random() * 100}%;background:${PETAL_COLOURS[number % PETAL_COLOURS.length]}`;
    const [drift, turn] = [Math.random() * 80 - 40, Math.random() * 720 - 360];
    const end = { transform: `translate(${drift}px, 62cqh) rotate(${turn}deg)`, opacity: 0 };
    const timing = {
      duration: 1400 + Math.random() * 700,
      delay: Math.random() * 400,
      easing: "ease-in",
    };
    petal.animate([{ opacity: 1 }, { opacity: 1, offset: 0.7 }, end], timing).onfinish = () =>
      petal.remove();
  }
}

/** @param {NonNullable<Screen["stars"]>} stars @param {Screen["words"]} words */
export function starsView({ won, text }, words) {
  const star = (/** @type {number} */ number) =>
    h("span", { class: number <= won ? "won" : "", style: `--number: ${number}` }, "★");
  return h(
    "div",
    { key: "stars", class: "stars" },
    h("div", { role: "img", "aria-label": `${inDigits(won, words)} ★` }, [1, 2, 3].map(star)),
    h("p", {}, text),
  );
}
