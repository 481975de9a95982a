// The knock of a piece on the board. It is made here, so there is no file to load.

import { part } from "./dom.js";
import { recall, remember } from "./settings.js";

const STEP_HERTZ = 330;
const CAPTURE_HERTZ = 200;
const SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let audio;

function isOn() {
  return recall("sound") !== "off";
}

const button = part("sound");
button.ariaPressed = String(isOn());
button.addEventListener("click", () => {
  remember("sound", isOn() ? "off" : "on");
  button.ariaPressed = String(isOn());
});

// A browser allows sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()), { once: true });
}

/** @param {import("./protocol.js").MoveView} move */
export function knock(move) {
  if (!audio || !isOn()) return;
  const end = audio.currentTime + SECONDS;
  const frequency = move.captured.length > 0 ? CAPTURE_HERTZ : STEP_HERTZ;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0.4 });
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}
