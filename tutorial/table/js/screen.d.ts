// What Python sends to the table (see screens.py), and what the table sends back.

import type { Table } from "./table.js";

export interface Note {
  text: string;
  rules: string[];
  tone: string;
  lang?: string;
  /** The card that was tapped for it. */
  card?: string;
}

export interface Seat {
  place: string;
  name: string;
  /** An animal, or empty. */
  face: string;
  ours: boolean;
  active: boolean;
  size: number;
  count: string;
  open: string[];
  tags: string[];
  side?: string;
}

export interface Team {
  name: string;
  points: string;
  target: string;
  sixes: { card: string; pips: number }[];
  standing: string;
}

export interface TwentyNineFelt {
  seats: Seat[];
  trick: { side: string; card: string; takes: boolean }[];
  trump: { card: string | null; label: string; peek: string } | null;
  teams: Team[];
}

export interface Meld {
  place: string;
  number: string;
  label: string;
  ours: boolean;
  cards: { card: string; mark: string }[];
}

export interface ContinentalFelt {
  seats: Seat[];
  round: string;
  contract: string;
  stock: number;
  stockCount: string;
  pile: (string | null)[];
  melds: Meld[];
}

export interface SpreadFelt {
  seats: Seat[];
  givens: string[];
  prompt: string;
  given: string;
  rows: { label: string; cards: string[] }[];
  ring: { name: string; face: string; marked: boolean }[];
}

export interface Question {
  form: "number" | "pick" | "order" | "choice";
  options: { key: string; label: string }[];
}

export type Order = "suit" | "rank";

export interface Scene {
  felt: TwentyNineFelt & ContinentalFelt & SpreadFelt;
  hand: Record<Order, string[]> & { usual: Order };
  marks: Record<string, string>;
}

export interface Flight {
  from: string;
  to: string;
  card: string | null;
}

export interface Button {
  move: string;
  verb: string;
  label: string;
  spoken: string;
  note?: Note;
}

export interface Try extends Button {
  legal: boolean;
  place: string | null;
}

export interface Words {
  ui: Record<string, string>;
  settings: Record<string, string>;
  digits: string;
  joker: string;
  ranks: Record<string, string>;
  /** A card's name, with % for its rank. */
  suits: Record<string, string>;
  suitNames: Record<string, string>;
}

export interface Curve {
  kind: "curve";
  text: string;
  /** From 0 to 1, for each position of a hand. */
  heights: (number | null)[];
  mark: number;
  label: string;
  /** What the top and the bottom stand for. */
  scale: string[];
  at: number;
  flags: { at: number; tone: string }[];
}

export interface Action {
  kind: "action";
  do: string;
  label: string;
  value: string;
  on: boolean | null;
  tone?: string;
}

export interface OpenCard {
  do: string;
  value: string;
  mark: string | null;
}

export type Block =
  | { kind: "heading" | "remark"; text: string }
  | { kind: "folded"; text: string; lines: string[] }
  | { kind: "work"; text: string; share: number }
  | { kind: "cards"; cards: { card: string; label: string; lit: boolean }[] }
  | { kind: "grid"; rows: string[][] }
  | Action
  | { kind: "chips"; text: string; actions: Action[] }
  | { kind: "tally"; bars: { label: string; text: string; share: number; right: boolean }[] }
  | { kind: "sides"; columns: string[][] }
  | { kind: "score"; rows: [string, string][] }
  | { kind: "bars"; text: string; bars: { label: string; share: number; text: string }[] }
  | Curve;

export interface Screen {
  /** Every hand is face up, so the felt must make room. */
  allOpen?: boolean;
  /** Shown after the notes. */
  blocks?: Block[];
  /** The projector's switches. */
  tools?: Block[];
  /** The action of each key. */
  keys?: Record<string, string>;
  /** The step that leads nowhere from here. Its button stays, so that the other does not move. */
  deadEnd?: string;
  /** The keys work wherever the focus is on the page. */
  ownsKeys?: boolean;
  /** One tap tries a card, legal or not. */
  atOnce?: boolean;
  /** What a tap does on a card of another seat. */
  openCards?: Record<string, Record<string, OpenCard>>;
  /** Shown on request. */
  menu?: Block[];
  /** These two stay in sight above the notes. */
  aid?: string[];
  chart?: Curve;
  /** Another screen is to follow this one, and should be asked for. */
  more?: boolean;
  /** Other people move too, so a screen may come at any time. */
  amongPeople?: boolean;
  /** They may be too long for their places. */
  hasNicknames?: boolean;
  /** On a phone that is passed round, the seat whose cards are on show. */
  holder?: number;
  /** The time in which an offer can be answered. */
  clock?: { seconds: number; left: number };
  /** The host counts the cards that are refused. */
  reportsRefusals?: boolean;
  /** An answer may take any time, and the host says why. */
  patient?: boolean;
  /** An answer may need a search. */
  thinks?: boolean;
  /** The answer that a pupil has given to the class's question. */
  given?: string;
  /** To be saved on the user's device. */
  file?: { name: string; text: string };
  /** The parts of the table whose rules have not been taught yet. */
  hidden?: string[];
  /** For a first lesson: no button that it does not need. */
  bare?: boolean;
  trueFaces?: boolean;
  /** Groups that the hand starts in. The last is only picked. */
  picked?: string[][];
  /** For a lesson that has been finished. */
  stars?: { won: number; text: string };
  serial: number;
  lang: string;
  words: Words;
  game: string;
  phase: string;
  title: string;
  progress: number;
  step: string;
  opening: Scene | null;
  frames: { scene: Scene; flights: Flight[] }[];
  scene: Scene;
  log: Note[];
  sheet: [string, string][];
  /** Who won, once the hand is over. */
  ending: { headline: string; details: string; tone: "won" | "lost" | "even" } | null;
  notes: Note[];
  look: string[];
  question: Question | null;
  /** Changes when the cards are not those of the last screen's game. */
  deal: string;
  /** The rules page's address, to which a rule's id is added; empty if there is none. */
  rulesPage: string;
  /** What is wrong with the progress record. */
  troubles?: string[];
  mayMove: boolean;
  mayLay: boolean;
  buttons: Button[];
  /** The kind of a puzzle's goal. */
  aim: string;
  explained: Record<string, string[]>;
  places: Record<string, string>;
  cards: Record<string, { note: Note; tries: Try[] }>;
  arranged: string[];
  controls: { do: string; label: string }[];
  rules: Record<string, { title: string; text: string; game: string }>;
}

export interface Tap {
  serial: number;
  do: string;
  value?: string;
}

export interface Tag {
  name: string;
  props: Record<string, unknown>;
  children: (Tag | string)[];
}

export type Content = Tag | string | null | undefined | false | Content[];

/** What a game's layout needs in order to draw its felt. */
export interface Surface {
  words: Words;
  look: string[];
  targets: (string | null)[];
  /** Seats stay in order whichever is at the bottom. */
  keepsSeats: boolean;
  openCards: NonNullable<Screen["openCards"]>;
  send: (action: string, value: string, event: MouseEvent) => void;
  tap: (place: string, event: MouseEvent) => void;
}

/** Cards that glide to another part of the table if the next drawing has no place for them. */
export interface Leaving {
  cards: HTMLElement[];
  /** A selector. */
  to: string;
}

/** All that the table knows of a game. */
export interface GameLayout {
  felt: (felt: Scene["felt"], surface: Surface) => Content;
  /** The moves on offer above the hand. */
  buttons?: (table: Table) => Content;
  /** A tap adds a card to those picked, and never plays it. */
  picksSeveral?: boolean;
  /** Where a card goes that is dropped anywhere on the felt. */
  dropsOn?: string;
  leaving?: (root: Element) => Leaving | undefined;
  /** What is announced of the felt when its cards are new. */
  overview?: (felt: Scene["felt"], words: Words, hidden: string[]) => string[];
  /** What is announced of the felt whenever it changes, because no note tells it. */
  inWords?: (felt: Scene["felt"], words: Words) => string[];
}
