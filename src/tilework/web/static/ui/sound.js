/** Sounds, synthesised in the browser so that nothing is downloaded. */

import { getStored, setStored } from "./storage.js";

/** Each note is a pitch in hertz, then a start and a length in seconds. */
const TUNES = {
  tile: [[620, 0, 0.045]],
  turn: [
    [587, 0, 0.22],
    [784, 0.12, 0.4],
  ],
  refusal: [[175, 0, 0.16]],
  ending: [523, 659, 784, 1047].map((pitch, n) => [pitch, n * 0.13, 0.55]),
};

/** @type {AudioContext | undefined} */
let context;

/** Browsers allow sound only once the page has been touched. */
export function startAudio() {
  if (isMuted()) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}
addEventListener("pointerup", startAudio);
addEventListener("keydown", startAudio);

/** Undefined while there should be silence. */
export function audioContext() {
  return isMuted() ? undefined : context;
}

export function isMuted() {
  return getStored("muted", false);
}

export function toggleMute() {
  setStored("muted", !isMuted());
  startAudio();
}

/** @param {keyof typeof TUNES} tune */
export function playSound(tune, delayMs = 0) {
  const audio = audioContext();
  if (!audio) return;
  for (const [pitch, offset, length] of TUNES[tune]) {
    const start = audio.currentTime + delayMs / 1000 + offset;
    const voice = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.09, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    if (tune === "tile") {
      voice.frequency.setValueAtTime(pitch, start);
      voice.frequency.exponentialRampToValueAtTime(pitch / 3, start + length);
    }
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
