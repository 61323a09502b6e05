// The cards, drawn on a sheet 100 wide and 140 high. A small card shows a bolder, simpler face.

// The notebooks' pictures are drawn from the same shapes.
import SHAPES from "./art.json" with { type: "json" };
import ANIMAL_FACES from "./faces.json" with { type: "json" };

/** @type {Record<string, string>} Each fills a square from -50 to 50. */
const SUIT_PATHS = SHAPES.suits;

/** @type {Record<string, [number[], number[]]>} Heights of the pips: in pairs, and in the middle. */
const PIP_ROWS = {
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  7: [[34, 70, 106], [52]],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[28, 56, 84, 112], [70]],
  10: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

/** @type {Record<string, string>} Each stands round the point 0,0. */
const FIGURES = SHAPES.figures;

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size, upsideDown = false) {
  const place = `translate(${x} ${y}) scale(${size / 100})${upsideDown ? " rotate(180)" : ""}`;
  return `<path transform="${place}" d="${SUIT_PATHS[suit] ?? SHAPES.star}"/>`;
}

/** @param {string} rank @param {number} x @param {number} y @param {number} size */
function index(rank, x, y, size) {
  const squeeze = rank.length > 1 ? `textLength="${size}" lengthAdjust="spacingAndGlyphs"` : "";
  return `<text x="${x}" y="${y}" font-size="${size}" ${squeeze}>${rank}</text>`;
}

/** @param {string} rank @param {string} suit */
function largeFace(rank, suit) {
  const corner = index(rank, 14, 27, 24) + pip(suit, 14, 41, 17);
  const [pairs, middle] = PIP_ROWS[rank] ?? [[], []];
  const size = Number(rank) > 6 ? 16.5 : 20;
  const pips = [
    ...pairs.flatMap((y) => [36, 64].map((x) => pip(suit, x, y, size, y > 70))),
    ...middle.map((y) => pip(suit, 50, y, size, y > 70)),
  ];
  const figure = FIGURES[rank] && `<g transform="translate(50 68) scale(.9)">${FIGURES[rank]}</g>`;
  const centre = figure ?? (pips.join("") || pip(suit, 50, 70, 46));
  return `${centre}${corner}<g transform="rotate(180 50 70)">${corner}</g>`;
}

/** @param {string} rank @param {string} suit */
function smallFace(rank, suit) {
  const figure =
    FIGURES[rank] && `<g transform="translate(68 100) scale(.88)">${FIGURES[rank]}</g>`;
  return index(rank, 27, 43, 45) + pip(suit, 26, 67, 33) + (figure ?? pip(suit, 66, 107, 50));
}

/** @param {string} inside @param {string} box */
function svg(inside, box = "0 0 100 140") {
  return `<svg viewBox="${box}" aria-hidden="true">${inside}</svg>`;
}

/** @param {string} code @returns {[string, string]} */
export function rankAndSuit(code) {
  const [, rank = "JK", suit = ""] = /^(10|[2-9AJQK])([SHDC])$/.exec(code) ?? [];
  return [rank, suit];
}

/** @type {Record<string, string>} */
const drawnFaces = {};

/** @param {string} code */
export function faceArt(code) {
  const [rank, suit] = rankAndSuit(code);
  drawnFaces[code] ??= svg(
    `<g class="small">${smallFace(rank, suit)}</g><g class="large">${largeFace(rank, suit)}</g>`,
  );
  return drawnFaces[code];
}

// An alpona: the flower that is painted on a floor for a feast.
const PETALS = [0, 45, 90, 135, 180, 225, 270, 315]
  .map((turn) => `<path transform="rotate(${turn})" d="${SHAPES.petal}"/>`)
  .join("");
export const BACK_ART = svg(
  `<rect x="6" y="6" width="88" height="128" rx="6"/><g class="alpona" transform="translate(50 70)">${PETALS}<circle r="4"/><circle cy="-48" r="4"/><circle cy="48" r="4"/></g>`,
);

/** A scoring six, under a card that hides all but so many pips. @param {string} code @param {number} pips */
export function sixArt(code, pips) {
  const [rank, suit] = rankAndSuit(code);
  const spots = [0, 1, 2, 3, 4, 5].map((n) => pip(suit, n % 2 ? 70 : 30, 52 + 34 * (n >> 1), 30));
  const [left, right] = [(pips + 1) >> 1, pips >> 1].map((rows) => 35 + 34 * rows);
  const cover = pips < 6 ? `<path class="cover" d="M3 ${left}H50V${right}H97V137H3z"/>` : "";
  return svg(index(rank, 18, 30, 32) + pip(suit, 44, 19, 22) + spots.join("") + cover);
}

/** @param {string} animal */
export function animalArt(animal) {
  return svg(/** @type {Record<string, string>} */ (ANIMAL_FACES)[animal], "0 0 40 40");
}

/** @type {Record<string, string>} */
const ICONS = {
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 106 0a3 3 0 10-6 0M5 17a3 3 0 106 0a3 3 0 10-6 0",
  sound: "M9 18V5l11-2v13M9 18a3 3 0 11-6 0a3 3 0 016 0M20 16a3 3 0 11-6 0a3 3 0 016 0",
  voice: "M4 9v6h4l5 4V5L8 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  flag: "M6 21V4h13l-3 4 3 4H6",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  arrow: "M3 12h17M14 6l6 6-6 6",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  menu: "M4 6h16M4 12h16M4 18h16",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  sort: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  book: "M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14C17 4 14 4.5 12 6v14",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  lower: "M6 12h12",
  higher: "M6 12h12M12 6v12",
};

const PACK_ICON = [..."SHDC"]
  .map(
    (suit, n) =>
      `<g data-suit="${suit}">${pip(suit, n % 2 ? 18.5 : 5.5, n < 2 ? 5.5 : 18.5, 12)}</g>`,
  )
  .join("");

/** @param {string} name */
export function iconArt(name) {
  return svg(name === "pack" ? PACK_ICON : `<path d="${ICONS[name]}"/>`, "0 0 24 24");
}
