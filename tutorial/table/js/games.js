/** @import { GameLayout } from "./screen.d.ts" */
import { continentalButtons, continentalFelt, continentalOverview } from "./continental.js";
import { spreadFelt, spreadInWords } from "./spread.js";
import {
  takenTrick,
  twentyNineButtons,
  twentyNineFelt,
  twentyNineOverview,
} from "./twenty-nine.js";

/** @type {Record<string, GameLayout>} */
export const GAME_LAYOUTS = {
  "twenty-nine": {
    felt: twentyNineFelt,
    buttons: twentyNineButtons,
    overview: twentyNineOverview,
    leaving: takenTrick,
    dropsOn: "trick",
  },
  continental: {
    felt: continentalFelt,
    buttons: continentalButtons,
    overview: continentalOverview,
    picksSeveral: true,
  },
  spread: { felt: spreadFelt, inWords: spreadInWords },
};
