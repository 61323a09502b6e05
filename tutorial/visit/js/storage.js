// The progress record in the browser's storage. Python does all the merging: this reports what
// another tab has written, and puts in the entries that it is sent.

/** @import { Changes, Stored } from "./visit.d.ts" */

const RECORD_PREFIX = "pathshala.progress.";
/** Not in storage. It has what could not be saved. */
const UNSAVED_SLOT = "0";
/** One letter more is enough for Python to refuse it. */
const MOST_STORED = 1024 * 1024;

/** @param {unknown} value @returns {value is Changes} */
function isPart(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {string | undefined} text @returns {Changes | undefined} */
function parsedRecord(text) {
  try {
    const record = JSON.parse(text ?? "");
    return isPart(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Changes} record @param {Changes} changes */
function withChanges(record, changes) {
  for (const [name, part] of Object.entries(changes)) {
    const before = record[name];
    if (!isPart(part)) record[name] = part;
    else {
      const entries = Object.entries({ ...(isPart(before) ? before : {}), ...part });
      record[name] = Object.fromEntries(entries.filter(([, entry]) => entry !== null));
    }
  }
  return record;
}

/** The record without the entries that an earlier text had too. @param {string} text @param {string} earlier */
function changedSince(text, earlier) {
  const [record, before] = [parsedRecord(text), parsedRecord(earlier)];
  if (!record || !before || record.format !== before.format) return text;
  for (const [name, part] of Object.entries(record)) {
    const was = before[name];
    if (!isPart(part) || !isPart(was)) continue;
    const isNew = (/** @type {string} */ key) =>
      JSON.stringify(part[key]) !== JSON.stringify(was[key]);
    record[name] = Object.fromEntries(Object.entries(part).filter(([key]) => isNew(key)));
  }
  return JSON.stringify(record);
}

export class RecordStore {
  /** @type {Changes | undefined} */ unsaved;
  slot = "";
  cannotSave = false;

  /** @param {() => Storage} storage It throws where storage is forbidden. */
  constructor(storage) {
    this.storage = storage;
    /** The slots as they were last reported or written. */
    this.seen = this.read();
  }

  /** @returns {Record<string, string>} */
  read() {
    try {
      const storage = this.storage();
      const keys = Object.keys(storage).filter((key) => key.startsWith(RECORD_PREFIX));
      return Object.fromEntries(
        keys.map((key) => [
          key.slice(RECORD_PREFIX.length),
          (storage.getItem(key) ?? "").slice(0, MOST_STORED + 1),
        ]),
      );
    } catch {
      this.cannotSave = true;
      return {};
    }
  }

  /** For a hello. That may never arrive, so what is news stays news. @returns {Stored} */
  whole() {
    const slots = this.read();
    if (this.unsaved) slots[UNSAVED_SLOT] = JSON.stringify(this.unsaved);
    return { slots, cannotSave: this.cannotSave };
  }

  /** What another tab has written since, if anything. @returns {Stored | undefined} */
  news() {
    const [now, before, { slot }] = [this.read(), this.seen, this];
    if (Object.keys({ ...before, ...now }).every((key) => now[key] === before[key])) return;
    this.seen = now;
    const inUse = now[slot] && before[slot] && { [slot]: changedSince(now[slot], before[slot]) };
    return { slots: { ...now, ...inUse }, cannotSave: this.cannotSave };
  }

  /** @param {number} slot @param {Changes | null} changes @returns {Stored | undefined} What the visit must be told. */
  apply(slot, changes) {
    this.slot = String(slot);
    const [news, couldNotSave] = [this.news(), this.cannotSave];
    if (changes) this.write(changes);
    if (couldNotSave === this.cannotSave) return news;
    return { slots: news?.slots ?? this.seen, cannotSave: this.cannotSave };
  }

  /** @param {Changes} changes */
  write(changes) {
    const stored = this.seen[this.slot];
    const record = stored === undefined ? { format: changes.format } : parsedRecord(stored);
    // Another tab has just put something else there. The visit will choose a new slot.
    if (!record || record.format !== changes.format) return;
    const text = JSON.stringify(withChanges(withChanges(record, this.unsaved ?? {}), changes));
    try {
      this.storage().setItem(RECORD_PREFIX + this.slot, text);
      this.seen = { ...this.seen, [this.slot]: text };
      Object.assign(this, { unsaved: undefined, cannotSave: false });
    } catch {
      this.unsaved = withChanges(this.unsaved ?? {}, changes);
      this.cannotSave = true;
    }
  }
}
