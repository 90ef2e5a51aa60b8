import type { SessionNotification } from '@belay/sdk';

/** In hertz. A question rises and a failure falls, so that they can be told apart from across a room. */
const NOTES = { waiting: [587, 880], finished: [784], failed: [440, 330] };
const NOTE_SECONDS = 0.14;
const FADE_SECONDS = 0.5;
const VOLUME = 0.15;

export function chime(kind: SessionNotification['kind']): void {
  // A browser keeps a page silent until it has been used, and would play everything then.
  if (!navigator.userActivation.hasBeenActive) return;
  const audio = new AudioContext();
  NOTES[kind].forEach((frequency, index, notes) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + FADE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + FADE_SECONDS);
    if (index === notes.length - 1) tone.onended = () => void audio.close();
  });
}
