// A list of games, each of which opens when it is pressed.

import { make, part } from "./dom.js";
import { GuardedButton } from "./guard.js";

/** @import { GameEntry } from "./protocol.js" */

/**
 * @param {string} id The list's element.
 * @param {(Pick<GameEntry, "id" | "title"> & Partial<GameEntry>)[]} games
 * @param {(game: string) => void} open
 */
export function showGames(id, games, open) {
  const list = part(id);
  const content = JSON.stringify(games);
  // Drawn again, it would lose the keyboard's focus.
  if (list.dataset.content === content) return;
  list.dataset.content = content;
  const items = games.map((game) => {
    const button = make("button", "", game.isYourTurn ? "your-turn" : "");
    button.append(make("span", game.title), make("span", game.detail, "quiet"));
    const item = make("li");
    item.append(new GuardedButton(button, () => open(game.id)).element);
    return item;
  });
  list.replaceChildren(...items);
}
