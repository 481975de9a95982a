// The form that starts a game on this machine.

import { fillSelect, find, part } from "./dom.js";
import { language, settings, word } from "./settings.js";

const DEFAULT_LEVEL = "2";
const FRIEND = "friend";

/** @param {import("./types.js").Send} send */
export function showLobby(send) {
  const rules = find("lobby-rules", HTMLSelectElement);
  const opponent = find("lobby-opponent", HTMLSelectElement);
  const color = find("lobby-color", HTMLSelectElement);

  /** @type {(name: string) => [string, string]} */
  const choice = (name) => [name, word(`choice-${name}`)];
  /** @type {[string, string][]} */
  const levels = Array.from({ length: settings.levels }, (_, index) => [
    String(index + 1),
    `${word("web-computer")} ${index + 1}`,
  ]);
  fillSelect(
    rules,
    language.rules.map(({ name }) => choice(name)),
    rules.value || language.rules[0].name,
  );
  fillSelect(opponent, [...levels, [FRIEND, word("web-friend")]], opponent.value || DEFAULT_LEVEL);
  fillSelect(color, ["white", "black", "random"].map(choice), color.value || "white");

  const describeRules = () => {
    part("lobby-summary").textContent = language.rules[rules.selectedIndex].summary;
  };
  rules.onchange = describeRules;
  describeRules();

  part("lobby").onsubmit = (event) => {
    event.preventDefault();
    send({
      type: "start",
      rules: rules.value,
      level: opponent.value === FRIEND ? null : Number(opponent.value),
      color: color.value,
      clock: find("lobby-clock", HTMLInputElement).value,
    });
  };
}
