// Earlier positions, from what the server says that each move did.

/** @import { Snapshot } from "./protocol.js" */
/** @import { Position } from "./types.js" */

/**
 * @param {Snapshot} game
 * @param {number} plies
 * @returns {Position}
 */
export function positionAfter(game, plies) {
  /** @type {Position} */
  const position = new Map();
  for (const { name, piece } of game.squares) {
    if (piece) position.set(name, piece);
  }
  for (const { path, captured, crowns } of game.moves.slice(0, plies)) {
    const piece = position.get(path[0]);
    for (const name of [path[0], ...captured]) position.delete(name);
    if (piece) position.set(path[path.length - 1], { ...piece, king: piece.king || crowns });
  }
  return position;
}
