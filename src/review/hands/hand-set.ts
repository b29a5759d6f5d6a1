import type { Hand } from '../../import/hands/hand.js';

/**
 * A 53-bit digest of a text, from two multiplicative hashes. Among a million different texts, two
 * share one about once in 18,000 times.
 */
export function digest(text: string): number {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0x85ebca6b) + high;
    low ^= low >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** The hands seen so far, in an open hash table of 8 bytes a slot. It keeps none of their text. */
export class HandSet {
  size = 0;
  private slots: Float64Array;

  constructor(expected = 0) {
    this.slots = new Float64Array(2 ** Math.ceil(Math.log2(2 * expected + 1024)));
  }

  /** False if the hand was there already. */
  add({ identity }: Hand): boolean {
    return this.addDigest(digest(identity));
  }

  addDigest(identity: number): boolean {
    if (!this.insert(1 + identity)) return false;
    if (2 * ++this.size > this.slots.length) {
      const old = this.slots;
      this.slots = new Float64Array(2 * old.length);
      for (const key of old) if (key !== 0) this.insert(key);
    }
    return true;
  }

  private insert(key: number): boolean {
    const { slots } = this;
    const mask = slots.length - 1;
    let at = key & mask;
    for (; slots[at] !== 0; at = (at + 1) & mask) if (slots[at] === key) return false;
    slots[at] = key;
    return true;
  }
}
