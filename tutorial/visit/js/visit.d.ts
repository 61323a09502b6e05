// What a browser and its visit say to each other. See `messages.py` and `channel.py`.

import type { Screen, Words } from "../../table/js/screen.d.ts";

export interface Stored {
  /** By number. The one in use may have only the entries that have changed. */
  slots: Record<string, string>;
  cannotSave: boolean;
}

export type Message =
  | { kind: "go"; address: string; step: boolean }
  | { kind: "speak"; lang: string }
  | { kind: "press"; do: string; value: string; nonce: string }
  | { kind: "tap"; serial: number; mark: number; do: string; value: string }
  | ({ kind: "stored" } & Stored)
  | { kind: "font" };

export type Hello = Stored & { address: string; base: string; mark: number; zone: number };

export interface Envelope {
  visit: string;
  heard: number;
  hello: (Hello & { done: number }) | null;
  messages: (Message & { number: number })[];
}

/** A record with only some of its entries. One that has been dropped is null. */
export type Changes = Record<string, unknown>;

export type Effect = { number: number } & (
  | { kind: "step" }
  | { kind: "notice"; name: string }
  | { kind: "words"; words: Words }
  | { kind: "file"; name: string; bytes: string }
  | { kind: "font"; bytes: string }
);

export interface Answer {
  visit: string;
  unknown?: true;
  number: number;
  done: number;
  screen: Page;
  effects: Effect[];
  slot: number;
  changes: Changes | null;
}

export interface Page {
  address: string;
  page: string;
  isAForm: boolean;
  lang: string;
  languages: Record<string, string>;
  title: string;
  up: Link;
  blocks: PageBlock[];
  remark: (PageBlock & { under: string }) | null;
}

/** A place in a picture, in hundredths of its width, and a turn in degrees. */
export interface Spot {
  x: number;
  y: number;
  turn?: number;
}

export interface Link {
  kind: "link";
  label: string;
  to: string;
  style: string;
  note: string;
  about: string;
}

export interface Button {
  kind: "button";
  label: string;
  do: string;
  style: string;
  enabled: boolean;
}

type Phrase = [lang: string, text: string];

export type PageBlock =
  | Link
  | (Omit<Link, "kind"> & { kind: "stop"; cards: string[]; stars: number; said: string })
  | Button
  | { kind: "heading"; text: string; level: number; style: string; code: string }
  | { kind: "text"; text: string; style: string }
  | { kind: "bullets"; items: string[] }
  | { kind: "confirm"; label: string; sure: Button; about: string }
  | {
      kind: "choice";
      label: string;
      do: string;
      options: [value: string, label: string][];
      chosen: string | null;
      style: string;
    }
  | { kind: "field"; label: string; do: string; value: string; most: number; style: string }
  | { kind: "form"; blocks: PageBlock[]; submit: Button }
  | {
      kind: "picture";
      about: string;
      cards: (Spot & { card: string | null; width: number; pips: number | null })[];
      arrows: Spot[];
      labels: (Spot & { text: string })[];
    }
  | { kind: "share"; label: string; to: string; about: string; copied: string; whole: string }
  | { kind: "code"; picture: string; about: string }
  | { kind: "file"; label: string; do: string; most: number }
  | { kind: "group"; style: string; blocks: PageBlock[]; rule: string }
  | { kind: "list"; style: string; blocks: PageBlock[] }
  | { kind: "tabs" | "fold"; label: string; blocks: PageBlock[] }
  | { kind: "progress"; done: number; of: number }
  | { kind: "figures"; rows: [string, string][] }
  | { kind: "sheet" | "mastery"; rows: string[][] }
  | { kind: "terms"; entries: { names: Phrase[]; meaning: Phrase[] }[] }
  | { kind: "cards"; cards: string[]; style: string }
  | { kind: "pack"; label: string; do: string; rows: string[][]; used: Record<string, string> }
  | { kind: "table"; screen: Screen; mark: number };

export type Of<Kind> = Extract<PageBlock, { kind: Kind }>;

/** What a host does for the page. It only carries. */
export interface Host {
  carry(envelope: Envelope): void;
  /** Whether this page is for the other host, which the browser then loads. */
  handsOver(page: Page): boolean;
  /** If not, the visit sends it to a device that lacks it. */
  bringsTheFont?: boolean;
}
