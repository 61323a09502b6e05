/** @import { Order, Scene } from "./screen.d.ts" */

/** @typedef {{ id: number, code: string }} Held One card in the hand; twins have different ids. */

/** How the player has arranged their cards: sorted, grouped and picked. */
export class Hand {
  /** @type {Held[]} */ cards = [];
  /** @type {Held[][]} */ groups = [];
  /** @type {Held[]} In the order tapped. */ picked = [];
  /** @type {Held[]} What was last sent as a move: of two twins, this is the one that leaves. */
  sent = [];
  /** @type {Order} */ order = "suit";
  /** @type {Order | null} */ chosenOrder = null;
  lastId = 0;

  /** @param {Scene} scene */
  follow(scene) {
    this.order = this.chosenOrder ?? scene.hand.usual;
    const [grouped, sent] = [this.groups.flat(), this.sent];
    const hold = (/** @type {Held} */ held) =>
      sent.includes(held) ? -1 : Number(grouped.includes(held));
    const spare = [...this.cards].sort((a, b) => hold(b) - hold(a) || a.id - b.id);
    this.cards = scene.hand[this.order].map((code) => {
      const place = spare.findIndex((held) => held.code === code);
      return place < 0 ? { id: ++this.lastId, code } : spare.splice(place, 1)[0];
    });
    this.picked = this.picked.filter((held) => this.cards.includes(held));
    this.loosen(spare);
  }

  /** @param {string[][]} rows The last is picked, and the others are grouped. */
  prepare(rows) {
    Object.assign(this, { groups: [], picked: [] });
    const left = [...this.cards];
    const take = (/** @type {string} */ code) =>
      left.splice(
        left.findIndex((held) => held.code === code),
        1,
      );
    for (const codes of rows) {
      if (this.picked.length) this.groupPicked();
      this.picked = codes.flatMap(take);
    }
  }

  clear() {
    Object.assign(this, { cards: [], groups: [], picked: [], chosenOrder: null });
  }

  /** The groups, and then the cards that are in none. */
  get rows() {
    const grouped = this.groups.flat();
    return [...this.groups, this.cards.filter((held) => !grouped.includes(held))];
  }

  get pickedAreGrouped() {
    const { picked } = this;
    const holdsThem = (/** @type {Held[]} */ group) => picked.every((held) => group.includes(held));
    return picked.length > 0 && this.groups.some(holdsThem);
  }

  /** @param {Held} held */
  toggle(held) {
    const others = this.picked.filter((other) => other !== held);
    this.picked = others.length < this.picked.length ? others : [...others, held];
  }

  /** Take cards out of their groups. @param {Held[]} cards */
  loosen(cards) {
    const groups = this.groups.map((group) => group.filter((held) => !cards.includes(held)));
    this.groups = groups.filter((group) => group.length > 1);
  }

  groupPicked() {
    const group = this.picked;
    this.loosen(group);
    this.groups.push(group);
    this.picked = [];
    return group;
  }

  /** Put the newest group in the order that the engine read it in. @param {string[]} codes */
  arrange(codes) {
    const newest = this.groups.at(-1);
    if (newest?.length !== codes.length) return;
    const left = [...newest];
    const place = (/** @type {string} */ code) => left.findIndex((held) => held.code === code);
    newest.splice(0, codes.length, ...codes.flatMap((code) => left.splice(place(code), 1)));
  }
}

/** @param {Held[][]} groups */
export function written(groups) {
  return groups.map((group) => group.map((held) => held.code).join(" ")).join(",");
}
