// Sound and animation, where the settings allow them.
import { profile } from '../../../platform/browser/profile.ts';

/** Notes played one after another. */
export interface Sound {
  /** In semitones from concert A. */
  readonly notes: readonly number[];
  /** Seconds from one note to the next. */
  readonly beat: number;
  /** Seconds until a note has faded, if not a few beats. */
  readonly ring?: number;
  readonly wave?: OscillatorType;
}

export const WIN_SOUND: Sound = { notes: [3, 7, 10, 15, 19], beat: 0.09 };
export const LOSE_SOUND: Sound = { notes: [-2, -5, -9], beat: 0.16 };

const VOLUME = 0.12;
const SILENCE = 0.001;
const ATTACK = 0.005;
const BEATS_TO_FADE = 2.5;

let audio: AudioContext | undefined;

/** Plays sounds in sequence. Browsers block audio until the first user activation. */
export function playSounds(sounds: readonly Sound[]): void {
  if (sounds.length === 0 || navigator.userActivation?.hasBeenActive === false || profile.settings.muted) return;
  audio ??= new AudioContext();
  // Phones suspend the context during a call and when the screen locks.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  let start = audio.currentTime;
  for (const { notes, beat, ring = beat * BEATS_TO_FADE, wave = 'triangle' } of sounds) {
    for (const note of notes) {
      const end = start + ring;
      const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + ATTACK);
      envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
      start += beat;
    }
  }
}

export function mayAnimate(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
