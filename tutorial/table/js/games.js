/** @import { GameLayout } from "./screen.d.ts" */
import { continentalButtons, continentalFelt } from "./continental.js";
import { spreadFelt, spreadInWords } from "./spread.js";
import { takenTrick, twentyNineButtons, twentyNineFelt } from "./twenty-nine.js";

/** @type {Record<string, GameLayout>} */
export const GAME_LAYOUTS = {
  "twenty-nine": { felt: twentyNineFelt, buttons: twentyNineButtons, leaving: takenTrick },
  continental: { felt: continentalFelt, buttons: continentalButtons, picksSeveral: true },
  spread: { felt: spreadFelt, inWords: spreadInWords },
};
