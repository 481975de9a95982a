// The list of moves, and the buttons that step through it.

import { find, make, makeButton, part } from "./dom.js";

/** @import { MoveView } from "./protocol.js" */

/**
 * @param {string} prefix What the ids of its parts start with.
 * @param {MoveView[]} moves
 * @param {number} shown The plies that the board shows as played.
 * @param {(plies: number) => void} goTo
 */
export function showMoves(prefix, moves, shown, goTo) {
  const list = part(`${prefix}moves`);
  const hadFocus = list.contains(document.activeElement);
  const buttons = moves.map(({ number, text }, ply) => {
    const isNumbered = ply === 0 || !number.endsWith("...");
    return makeButton(isNumbered ? `${number} ${text}` : text, () => goTo(ply + 1));
  });
  list.replaceChildren(
    ...buttons.map((button, ply) => {
      const item = make("li", "", moves[ply].number.endsWith("...") ? "reply" : "");
      item.append(button);
      return item;
    }),
  );
  const current = buttons[shown - 1];
  if (current) {
    current.ariaCurrent = "step";
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
    if (hadFocus) current.focus();
  }
  const targets = { first: 0, previous: shown - 1, next: shown + 1, last: moves.length };
  for (const [id, plies] of Object.entries(targets)) {
    const button = find(prefix + id, HTMLButtonElement);
    button.disabled = plies === shown || plies < 0 || plies > moves.length;
    button.onclick = () => goTo(plies);
  }
}
