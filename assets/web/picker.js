// Choosing one of the server's legal moves, a square at a time.

/** @import { MoveView } from "./protocol.js" */

/**
 * Several routes are one move if they start and end alike and take the same pieces.
 * @param {MoveView[]} routes
 * @returns {MoveView | undefined} That move, unless there is none or more than one.
 */
export function onlyMove(routes) {
  const effect = (/** @type {MoveView} */ { path, captured }) =>
    [path[0], path.at(-1), ...[...captured].sort()].join();
  return new Set(routes.map(effect)).size === 1 ? routes[0] : undefined;
}

export class Picker {
  /** @type {string[]} The piece's square, and then each that it has jumped to. */
  chosen = [];
  /** @type {MoveView[]} */
  legal = [];
  /** @type {string[]} The squares of the pieces that may be picked up, even if they cannot move. */
  own = [];

  /** The squares of the pieces that can move. */
  movers() {
    return this.legal.map(({ path }) => path[0]);
  }

  /** Where the chosen piece can go next. */
  destinations() {
    return this.#open().map(({ path }) => path[this.chosen.length]);
  }

  /** The pieces that the chosen one has jumped or can jump. */
  taken() {
    return this.#open().flatMap(({ captured }) => captured);
  }

  /**
   * Takes a square.
   * @param {string} square
   * @returns {{ move?: MoveView, tried?: string[] }} A whole move, or the squares of one that is not legal now.
   */
  choose(square) {
    const before = this.chosen;
    if (this.destinations().includes(square)) {
      this.chosen = [...before, square];
      const move = this.#open().find(({ path }) => path.length === this.chosen.length);
      if (move) this.chosen = [];
      return { move };
    }
    // The last square of a long capture is enough.
    const move = onlyMove(this.#open().filter(({ path }) => path.at(-1) === square));
    this.chosen = [];
    if (square === before[0] || square === before.at(-1)) return {};
    if (move) return { move };
    if (this.own.includes(square)) {
      this.chosen = [square];
      return {};
    }
    return before.length > 0 ? { tried: [...before, square] } : {};
  }

  /** The moves that start with the squares chosen. */
  #open() {
    if (this.chosen.length === 0) return [];
    return this.legal.filter(({ path }) =>
      this.chosen.every((square, index) => path[index] === square),
    );
  }
}
