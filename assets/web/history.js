// Positions, from what the server says that each move does.

/** @import { MoveView, Snapshot } from "./protocol.js" */
/** @import { Position } from "./types.js" */

/**
 * @param {Pick<Snapshot, "squares" | "moves">} game
 * @param {number} plies
 * @returns {Position}
 */
export function positionAfter(game, plies) {
  /** @type {Position} */
  const position = new Map();
  for (const { name, piece } of game.squares) {
    if (piece) position.set(name, piece);
  }
  for (const move of game.moves.slice(0, plies)) apply(position, move);
  return position;
}

/**
 * @param {Position} position
 * @param {Pick<MoveView, "path" | "captured" | "crowns">} move
 */
export function apply(position, { path, captured, crowns }) {
  const piece = position.get(path[0]);
  for (const name of [path[0], ...captured]) position.delete(name);
  if (piece) position.set(path[path.length - 1], { ...piece, king: piece.king || crowns });
}
