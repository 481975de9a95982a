// The page's own types. Those of its messages are in `protocol.d.ts`. Neither file is served.

/** @import { FromPage, PieceView, Snapshot } from "./protocol.js" */

/** @typedef {Map<string, PieceView>} Position Each piece by the name of its square. */
/** @typedef {Record<string, string[]>} Marks The squares that have each class of `board.css`. */
/** @typedef {(message: FromPage) => boolean} Send Says whether the message could be sent. */

/** @typedef {Pick<Snapshot, "size" | "isNumeric" | "squares">} Layout */

export {};
