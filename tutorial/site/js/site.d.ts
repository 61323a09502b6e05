// What `building.py` and `opening.py` write, and what the page and its worker say to each other.

import type { Words } from "../../table/js/screen.d.ts";
import type { Page } from "../../visit/js/visit.d.ts";

export interface Piece {
  name: string;
  size: number;
  integrity: string;
}

/** Each is a gzip file, cut in pieces. */
export type Parts = Record<string, Piece[]>;

export interface Recording {
  screens: Page[];
  leads: Record<string, number>[];
  /** By the query of an address. */
  starts: Record<string, number>;
  words: Record<string, Words>;
}

export type ToWorker =
  { kind: "start"; base: string; parts: Parts } | { kind: "envelope"; text: string };

export type FromWorker =
  | { kind: "progress"; share: number }
  | { kind: "stopped"; isGone: boolean }
  | { kind: "ready" }
  | { kind: "failed"; why: string }
  | { kind: "answer"; text: string; ms: number };
