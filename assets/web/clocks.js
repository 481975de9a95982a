// The players' names and clocks. The server alone decides when time has run out.

import { make, part } from "./dom.js";

/** @import { ClockView, Side, Snapshot } from "./protocol.js" */

const TICK_MS = 200;

/** @type {{ element: HTMLElement, clock: ClockView, since: number }[]} */
let shown = [];

/** @param {number} milliseconds */
function format(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const pad = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return hours > 0 ? `${hours}:${pad(minutes)}:${pad(seconds)}` : `${minutes}:${pad(seconds)}`;
}

function tick() {
  for (const { element, clock, since } of shown) {
    const running = clock.runsAfter === null ? 0 : Date.now() - since - clock.runsAfter;
    element.textContent = format(Math.max(0, clock.left - Math.max(0, running)));
  }
}
setInterval(tick, TICK_MS);

/**
 * @param {Snapshot} game
 * @param {Side} bottom
 * @param {number} since When the snapshot arrived.
 */
export function showPlayers(game, bottom, since) {
  shown = [];
  for (const [index, color] of ["white", "black"].entries()) {
    const { name, clock } = game.players[index];
    const line = part(color === bottom ? "bottom-player" : "top-player");
    line.className = `player ${color}`;
    line.classList.toggle("to-move", game.turn === color && !game.hasReview);
    line.replaceChildren(make("bdi", name));
    if (clock) {
      const element = make("span", "", "clock");
      element.role = "timer";
      line.append(element);
      shown.push({ element, clock, since });
    }
  }
  tick();
}
