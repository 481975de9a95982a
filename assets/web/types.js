// The messages of `src/web/protocol.rs`. This file holds only types, so it is never served.

/** @typedef {"white" | "black"} Color */
/** @typedef {{ color: Color, king: boolean }} Piece */
/** @typedef {Map<string, Piece>} Position Each piece by the name of its square. */
/** @typedef {{ name: string, file: number, rank: number, piece: Piece | null }} Square */
/** @typedef {{ left: number, runsAfter: number | null }} Clock In milliseconds. */
/** @typedef {{ name: string, clock: Clock | null }} Player */

/**
 * @typedef {object} Move
 * @property {string} number
 * @property {string} text
 * @property {string[]} path
 * @property {string[]} captured
 * @property {boolean} crowns
 */

/**
 * @typedef {object} Snapshot
 * @property {"game"} type
 * @property {number} revision
 * @property {string} language
 * @property {string} theme
 * @property {string} title
 * @property {number} size
 * @property {boolean} isNumeric
 * @property {Square[]} squares
 * @property {Color} bottom
 * @property {Color} turn
 * @property {[Player, Player]} players
 * @property {Move[]} moves
 * @property {Move[]} legal
 * @property {string[]} status
 * @property {{ action: unknown, label: string, tone: string }[]} actions
 * @property {boolean} hasReview
 * @property {boolean} hasLobby
 */

/** @typedef {{ ply: number, text: string, better: Move }} Mistake */
/** @typedef {{ type: "review", summary: string[], shares: number[], mistakes: Mistake[] }} Review */

/**
 * @typedef {Snapshot
 *   | Review
 *   | { type: "lobby", language: string }
 *   | { type: "link", secret: string }
 *   | { type: "refusal", text: string }
 *   | { type: "pong" }
 *   | { type: "gone", barred: boolean }} ServerMessage
 */

/** @typedef {(message: object) => boolean} Send Says whether the message could be sent. */

export {};
