// Choosing one of the server's legal moves, a square at a time.

/** @import { MoveView } from "./protocol.js" */

export class Picker {
  /** @type {string[]} The piece's square, and then each that it has jumped to. */
  chosen = [];
  #legal;

  /** @param {MoveView[]} legal */
  constructor(legal) {
    this.#legal = legal;
  }

  /** The squares of the pieces that can move. */
  movers() {
    return new Set(this.#legal.map(({ path }) => path[0]));
  }

  /** Where the chosen piece can go next. */
  destinations() {
    return new Set(this.#open().map(({ path }) => path[this.chosen.length]));
  }

  /**
   * Takes a square. A square that leads nowhere puts the piece back.
   * @param {string} square
   * @returns {MoveView | undefined} The move, once it is whole.
   */
  choose(square) {
    if (this.destinations().has(square)) {
      this.chosen.push(square);
      return this.#open().find(({ path }) => path.length === this.chosen.length);
    }
    const isOtherPiece = this.movers().has(square) && square !== this.chosen[0];
    // The last square of a long capture is enough, if only one capture ends there.
    const endingThere = this.#open().filter(({ path }) => path.at(-1) === square);
    if (endingThere.length === 1 && square !== this.chosen[0]) {
      this.chosen = [...endingThere[0].path];
      return endingThere[0];
    }
    this.chosen = isOtherPiece ? [square] : [];
    return undefined;
  }

  /** The moves that start with the squares chosen. */
  #open() {
    if (this.chosen.length === 0) return [];
    return this.#legal.filter(({ path }) =>
      this.chosen.every((square, index) => path[index] === square),
    );
  }
}
