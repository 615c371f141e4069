/** The machines' square waves, made from the pitches and lengths that the server sends. */

import { audioContext } from "../ui/sound.js";

const FULL_VOLUME = 0.06; // a square wave is piercing
const HARMONICS = 40;

/** @type {OscillatorNode[]} */
const voices = [];

/**
 * Each machine had one voice, so new sounds cut off old ones and play one after another.
 * @param {Tone[][]} sounds
 */
export function playTones(sounds) {
  const audio = audioContext();
  if (!audio || !sounds.length) return;
  stopTones();
  let begins = audio.currentTime;
  for (const tones of sounds) {
    for (const { hertz, start, length, decibels, duty } of tones) {
      const voice = new OscillatorNode(audio, { type: "square", frequency: hertz });
      if (duty !== 0.5) voice.setPeriodicWave(pulseWave(audio, duty));
      const volume = new GainNode(audio, { gain: FULL_VOLUME * 10 ** (decibels / 20) });
      voice.connect(volume).connect(audio.destination);
      voice.start(begins + start);
      voice.stop(begins + start + length);
      voices.push(voice);
    }
    begins += Math.max(...tones.map((tone) => tone.start + tone.length));
  }
}

export function stopTones() {
  for (const voice of voices.splice(0)) voice.disconnect();
}

/**
 * @param {AudioContext} audio
 * @param {number} duty the part of each cycle spent high
 */
function pulseWave(audio, duty) {
  const real = Array.from({ length: HARMONICS }, (_, n) => n && Math.sin(Math.PI * n * duty) / n);
  return new PeriodicWave(audio, { real });
}
