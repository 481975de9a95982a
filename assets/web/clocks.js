// The players' names and clocks. The server alone decides when time has run out.

import { make, part } from "./dom.js";
import { warn } from "./sound.js";

/** @import { ClockView, Side, Snapshot } from "./protocol.js" */

const TICK_MS = 50;
const TENTHS_BELOW_MS = 10_000;
const LOW_BELOW_MS = 20_000;

/** @type {{ element: HTMLElement, clock: ClockView, isOwn: boolean }[]} */
let shown = [];
/** @type {{ since: number, until?: number }} */
let span = { since: 0 };
let hasWarned = false;

/** @param {number} milliseconds */
export function formatTime(milliseconds, { hasTenths = true } = {}) {
  const pad = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const seconds = Math.floor(milliseconds / 1000);
  if (hasTenths && milliseconds < TENTHS_BELOW_MS)
    return `0:${pad(seconds)}.${Math.floor(milliseconds / 100) % 10}`;
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return hours > 0 ? `${hours}:${pad(minutes)}:${pad(seconds)}` : `${minutes}:${pad(seconds)}`;
}

function tick() {
  const elapsed = (span.until ?? performance.now()) - span.since;
  for (const { element, clock, isOwn } of shown) {
    const spent = clock.isRunning ? Math.max(0, elapsed) : 0;
    const left = Math.max(0, clock.left - spent);
    const text = formatTime(left);
    if (element.textContent !== text) element.textContent = text;
    const isLow = left < LOW_BELOW_MS;
    element.classList.toggle("low", isLow);
    if (isOwn && clock.isRunning) {
      if (isLow && !hasWarned) warn();
      hasWarned = isLow;
    }
  }
}

setInterval(tick, TICK_MS);

/**
 * The times are those of `performance.now`, which a change of the device's clock does not move.
 * @param {Snapshot} game
 * @param {Side} bottom
 * @param {number} since When the snapshot arrived.
 * @param {number} [until] When the player made a move that is about to be stored.
 */
export function showPlayers(game, bottom, since, until) {
  shown = [];
  span = { since, until };
  for (const [index, color] of /** @type {const} */ (["white", "black"]).entries()) {
    const { name, clock } = game.players[index];
    const line = part(color === bottom ? "bottom-player" : "top-player");
    line.className = `player ${color}`;
    line.classList.toggle("to-move", game.isRunning && game.turn === color);
    line.replaceChildren(make("bdi", name));
    if (clock) {
      const element = make("span", "", "clock");
      element.role = "timer";
      line.append(element);
      shown.push({ element, clock, isOwn: game.seats.includes(color) });
    }
  }
  tick();
}
