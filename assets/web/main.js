// Start here: it joins with the link's secret, and hands each message to the part that shows it.

import { Connection } from "./connection.js";
import { find, part } from "./dom.js";
import { GameView } from "./game.js";
import { showLobby } from "./lobby.js";
import { recall, remember, useLanguage, useTheme, word } from "./settings.js";

const REFUSAL_MS = 6000;

const connection = new Connection({
  greeting: () => ({
    type: "join",
    secret: location.hash.slice(1) || null,
    language: recall("language"),
  }),
  onMessage,
  onLink(isOnline) {
    part("offline").hidden = isOnline;
    if (!isOnline) view.linkLost();
  },
});
/** @type {import("./types.js").Send} */
const send = (message) => connection.send(message);
const view = new GameView(send);
let refusalTimer = 0;

/** @param {"gone" | "lobby" | "game"} shown */
function showOnly(shown) {
  for (const id of ["gone", "lobby", "game"]) part(id).hidden = id !== shown;
}

/** @param {import("./protocol.js").ToPage} message */
function onMessage(message) {
  switch (message.type) {
    case "game":
      useLanguage(message.language);
      useTheme(message.theme);
      showOnly("game");
      part("new-game").hidden = !message.hasLobby;
      view.show(message);
      break;
    case "lobby":
      useLanguage(message.language);
      showOnly("lobby");
      showLobby(send);
      break;
    case "link":
      location.hash = message.secret;
      break;
    case "review":
      view.showReview(message);
      break;
    case "refusal":
      showRefusal(message.text);
      view.refused(message.text);
      break;
    case "gone":
      connection.close();
      showGone(message.barred ? "web-barred" : "web-gone");
      break;
  }
}

/** @param {string} text */
function showRefusal(text) {
  const refusal = part("refusal");
  refusal.textContent = text;
  refusal.hidden = false;
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => (refusal.hidden = true), REFUSAL_MS);
}

/** @param {string} key The word that says why. It is kept, for when the language changes. */
function showGone(key) {
  part("gone").dataset.word = key;
  part("gone").textContent = word(key);
  showOnly("gone");
}

function join() {
  part("refusal").hidden = true;
  view.reset();
  connection.open();
}

const language = find("language", HTMLSelectElement);
language.addEventListener("change", () => {
  remember("language", language.value);
  useLanguage(language.value);
  join();
});
const theme = find("theme", HTMLSelectElement);
theme.addEventListener("change", () => {
  remember("theme", theme.value);
  useTheme(theme.value);
});
addEventListener("hashchange", join);

useLanguage(recall("language") ?? navigator.language);
useTheme("");
join();
