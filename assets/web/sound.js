// The sounds of a move and of a clock that runs low. They are made here, so there is no file to load.

import { makeSwitch } from "./settings.js";

const STEP = { hertz: 330, seconds: 0.09 };
const CAPTURE = { hertz: 200, seconds: 0.09 };
const LOW_TIME = { hertz: 880, seconds: 0.4 };

/** @type {AudioContext | undefined} */
let audio;
const isOn = makeSwitch("sound", "on");

// A browser allows sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()), { once: true });
}

/** @param {{ hertz: number, seconds: number }} sound */
function play({ hertz, seconds }) {
  if (!audio || !isOn()) return;
  const end = audio.currentTime + seconds;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const volume = new GainNode(audio, { gain: 0.4 });
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}

/** @param {import("./protocol.js").MoveView} move */
export function knock(move) {
  play(move.captured.length > 0 ? CAPTURE : STEP);
}

export function warn() {
  play(LOW_TIME);
}
