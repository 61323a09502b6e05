// Each message acts once and in order, whatever the line does. `channel.py` is the other half.

/** @import { Answer, Envelope, Hello, Message } from "./visit.d.ts" */

const MOST_MESSAGES = 50;

/** `randomUUID` is missing on a classroom's plain HTTP. */
export function randomName() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Channel {
  name = randomName();
  /** The number of the last answer that was taken in. */ heard = 0;
  /** The number of the last message that was acknowledged. */ done = 0;
  /** @type {Envelope["messages"]} */ waiting = [];

  /** @param {(envelope: Envelope) => void} carry It may lose one. @param {() => Hello} greet */
  constructor(carry, greet) {
    this.carry = carry;
    this.greet = greet;
  }

  /** @param {Message} message */
  send(message) {
    this.waiting.push({ ...message, number: this.done + this.waiting.length + 1 });
    this.flush();
  }

  /** Call also whenever the line has come up. */
  flush() {
    const { name, heard, done } = this;
    const hello = heard ? null : { ...this.greet(), done };
    this.carry({ visit: name, heard, hello, messages: this.waiting.slice(0, MOST_MESSAGES) });
  }

  /** @param {Answer} answer @param {(news: Answer) => void} take Called if it is news. */
  receive(answer, take) {
    if (answer.visit !== this.name) return;
    if (answer.unknown) {
      Object.assign(this, { name: randomName(), heard: 0 });
      return this.flush();
    }
    if (answer.number <= this.heard) return;
    const effects = answer.effects.filter((effect) => effect.number > this.heard);
    // A font or a file would come again with every answer until it is confirmed.
    const owesAnEnvelope = this.waiting.length > MOST_MESSAGES || effects.some((e) => "bytes" in e);
    this.waiting = this.waiting.filter((message) => message.number > answer.done);
    Object.assign(this, { heard: answer.number, done: answer.done });
    take({ ...answer, effects });
    if (owesAnEnvelope) this.flush();
  }
}
