// Undoes cmd/puluc-site/internal/pack, whose names these are, as the file arrives.

const [newDistance, newByte, kinds] = [4, 5, 6];
const learning = 5;
const leadingBits = 8;
const numberTrees = 33;
const byteTrees = kinds * kinds;
const lengthTrees = byteTrees + 2 * 256;
const distanceTrees = lengthTrees + newByte * numberTrees;

const longestStep = 512; // packed bytes

export class Unpacker {
  received = 0;
  #packed;
  #read = 8;
  /** The range's low and high ends, and the packed bytes' place in it. Plain variables this large are slow. */
  #range = Uint32Array.of(0, -1, 0);
  #odds = new Uint16Array((distanceTrees + numberTrees) << 8).fill(1 << 15);
  #lastKinds = 0;
  #recent = new Int32Array(newDistance);
  #data = new Uint8Array();
  #at = 0;

  /** @param {number} size of the packed file */
  constructor(size) {
    this.#packed = new Uint8Array(size);
  }

  /** @param {Uint8Array} part the next of the file */
  add(part) {
    this.#packed.set(part, this.received);
    this.received += part.length;
    const safeEnd = this.received < this.#packed.length ? this.received - longestStep : this.received;
    if (this.#read > safeEnd) return;
    if (this.#at === 0) {
      const start = new DataView(this.#packed.buffer);
      this.#data = new Uint8Array(start.getUint32(0));
      this.#range[2] = start.getUint32(4);
    }
    while (this.#at < this.#data.length && this.#read <= safeEnd) this.#step();
  }

  /** Returns the data, or throws if the file was cut short or damaged. It ends with the range's low end. */
  finish() {
    const whole = this.#at === this.#data.length && this.#read === this.received;
    if (!whole || this.#range[2] !== this.#range[0]) throw new Error("the program did not arrive whole");
    return this.#data;
  }

  #step() {
    const data = this.#data;
    const recent = this.#recent;
    const lastKind = this.#lastKinds % kinds;
    const kind = this.#tree(this.#lastKinds, 3) & 7;
    this.#lastKinds = lastKind * kinds + kind;
    let at = this.#at;
    if (kind === newByte) {
      const given = at === 0 ? 0 : lastKind === newByte ? data[at - 1] : 256 + data[at - recent[0]];
      data[at++] = this.#tree(byteTrees + given, 8);
    } else {
      const distance = kind === newDistance ? this.#number(distanceTrees) : recent[kind];
      for (let i = Math.min(kind, recent.length - 1); i > 0; i--) recent[i] = recent[i - 1];
      recent[0] = distance;
      const end = Math.min(at + this.#number(lengthTrees + kind * numberTrees), data.length);
      for (; at < end; at++) data[at] = data[at - distance];
    }
    this.#at = at;
  }

  /** @param {number} firstTree */
  #number(firstTree) {
    const size = this.#tree(firstTree, 5) & 31;
    const random = Math.max(size - leadingBits, 0);
    let number = this.#tree(firstTree + 1 + size, size - random);
    for (let i = 0; i < random; i++) number = 2 * number + this.#bit(1 << 15);
    return number;
  }

  /**
   * Returns the bits, after a leading 1.
   * @param {number} tree
   * @param {number} size
   */
  #tree(tree, size) {
    const odds = this.#odds;
    let node = 1;
    for (let i = 0; i < size; i++) {
      const at = (tree << 8) + node;
      const bit = this.#bit(odds[at]);
      odds[at] += bit ? -(odds[at] >> learning) : (0xffff - odds[at]) >> learning;
      node = 2 * node + bit;
    }
    return node;
  }

  /** @param {number} odds */
  #bit(odds) {
    const range = this.#range;
    const middle = range[0] + Math.floor(((range[1] - range[0]) * odds) / 0x10000);
    const bit = range[2] > middle ? 1 : 0;
    range[1 - bit] = middle + bit;
    while ((range[0] ^ range[1]) >>> 24 === 0) {
      range[0] <<= 8;
      range[1] = (range[1] << 8) | 0xff;
      range[2] = (range[2] << 8) | this.#packed[this.#read++];
    }
    return bit;
  }
}
