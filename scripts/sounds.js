// The bundled sounds, as recipes. The build writes them to dist/sounds, so no recording is kept in the repository.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bell, glide, hiss, Tape, wav } from './synth.js';

const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The frequency of a natural note such as `C5`. */
const hertz = (note) => 440 * 2 ** ((SEMITONES[note[0]] + 12 * (Number(note[1]) - 4) - 9) / 12);

/** Each overtone is a multiple of the pitch and an amplitude. */
const MUSIC_BOX = [
  [1, 1],
  [2, 0.22],
  [3, 0.06],
  [6.27, 0.035],
];
const GLASS = [
  [1, 1],
  [2.32, 0.4],
  [4.25, 0.15],
];
const WOOD = [
  [1, 1],
  [2.57, 0.5],
  [4.1, 0.25],
];
const REED = [1, 0.5, 0.3, 0.15, 0.08];

/** A waltz of sixteen bars, 30 seconds long, in half beats. A dash holds the note before it. The last bar leads back to the first. */
const MELODY = [
  'E5 - G5 - C6 -',
  'B5 - - A5 G5 -',
  'A5 - C6 B5 A5 -',
  'G5 - - - E5 -',
  'F5 - A5 - C6 A5',
  'G5 - E5 - C5 E5',
  'D5 - F5 A5 G5 F5',
  'D5 - - - G5 F5',
  'E5 - G5 - C6 D6',
  'E6 - - D6 B5 -',
  'C6 - E6 D6 C6 -',
  'A5 - - - G5 A5',
  'F5 - A5 - D6 C6',
  'B5 - G5 A5 B5 D6',
  'C6 - - G5 E5 G5',
  'C5 - - - - -',
];
/** For each bar: the bass on the first beat, and two notes of its chord on the others. */
const HARMONY = [
  ...['C4 E4 G4', 'B3 D4 G4', 'A3 E4 A4', 'E3 E4 B4', 'F3 F4 A4', 'C4 E4 G4', 'D4 F4 A4', 'G3 G4 B4'],
  ...['C4 E4 G4', 'E3 E4 G4', 'A3 E4 A4', 'F3 F4 A4', 'D4 F4 A4', 'G3 F4 G4', 'C4 E4 G4', 'C3 G3 E4'],
];
const BEAT_SECONDS = 0.625;
const BAR_SECONDS = 3 * BEAT_SECONDS;

function tune() {
  const tape = new Tape(MELODY.length * BAR_SECONDS, { loop: true });
  const pluck = (time, note, gain, ring) => {
    const tone = bell(hertz(note), ring, MUSIC_BOX);
    // A faint echo gives the box a room to stand in.
    tape.add(time, tone, gain).add(time + BEAT_SECONDS / 2, tone, gain * 0.12);
  };
  MELODY.forEach((bar, index) => {
    const start = index * BAR_SECONDS;
    bar.split(' ').forEach((note, half) => {
      if (note !== '-') pluck(start + (half * BEAT_SECONDS) / 2, note, half === 0 ? 1 : 0.8, 0.5);
    });
    HARMONY[index].split(' ').forEach((note, beat) => {
      pluck(start + beat * BEAT_SECONDS, note, beat === 0 ? 0.6 : 0.33, beat === 0 ? 0.7 : 0.4);
    });
  });
  return tape.level(0.6);
}

/** Gusts that overlap, the last ones running over into the start. */
function breeze() {
  const gusts = 6;
  const gapSeconds = 2;
  const tape = new Tape(gusts * gapSeconds, { loop: true });
  for (let gust = 0; gust < gusts; gust++) {
    const strength = [0.6, 1, 0.55, 0.45, 0.85, 0.5][gust];
    const pitch = (share) => 240 + 380 * strength * Math.sin(Math.PI * share);
    tape.add(gust * gapSeconds, hiss(3 * gapSeconds, pitch, swell, gust + 1), strength);
  }
  return tape.level(0.3);
}

const swell = (share) => Math.sin(Math.PI * share) ** 2;
const strike = (share) => Math.min(1, share * 60) * (1 - share) ** 3;
const hold = (share) => Math.min(1, share * 20, (1 - share) * 5);
const sweep = (from, to) => (share) => from * (to / from) ** share;

/** Notes one after another, `gap` seconds apart. */
function run(tape, gap, notes, voice) {
  for (const [index, note] of notes.entries()) tape.add(index * gap, voice(note, index));
  return tape;
}

const SOUNDS = {
  tune,
  breeze,
  whoosh: () => new Tape(0.22).add(0, hiss(0.22, sweep(500, 2200), swell)).level(0.25),
  whack: () =>
    new Tape(0.5)
      .add(0, glide(0.16, sweep(260, 80), strike))
      .add(0, hiss(0.09, sweep(2600, 900), strike), 2)
      .add(0.05, hiss(0.45, sweep(3200, 2400), strike, 2), 0.25)
      .level(0.6),
  miss: () =>
    run(new Tape(0.8), 0.3, [sweep(311, 294), sweep(262, 208)], (pitch, index) =>
      glide(0.26 + 0.22 * index, pitch, hold, REED),
    ).level(0.25),
  plink: () => new Tape(0.3).add(0, bell(hertz('G6'), 0.04, GLASS)).level(0.25),
  ratchet: () => run(new Tape(0.42), 0.09, [620, 700, 620, 840], (pitch) => bell(pitch, 0.012, WOOD)).level(0.2),
  horn: () =>
    run(new Tape(0.55), 0.16, ['G4', 'C5'], (note, index) =>
      glide(0.12 + 0.24 * index, () => hertz(note), hold, REED),
    ).level(0.3),
  bump: () =>
    new Tape(0.22)
      .add(0, glide(0.22, sweep(190, 70), strike, [1, 0.4]))
      .add(0, bell(420, 0.02, WOOD), 0.5)
      .level(0.45),
  glug: () =>
    run(new Tape(0.42), 0.11, [260, 320, 400], (pitch) => glide(0.12, sweep(pitch, 2 * pitch), strike)).level(0.35),
  fanfare: () =>
    run(new Tape(1.8), 0.11, ['C5', 'E5', 'G5', 'C6', 'G5', 'C6', 'E6'], (note) =>
      bell(hertz(note), 0.18, MUSIC_BOX),
    ).level(0.45),
  pop: () =>
    new Tape(0.08)
      .add(0, glide(0.08, sweep(420, 1300), strike))
      .add(0, hiss(0.02, sweep(2500, 1500), strike))
      .level(0.35),
  ding: () => new Tape(1.2).add(0, bell(hertz('E6'), 0.2, GLASS)).level(0.4),
  crack: () =>
    run(new Tape(0.5), 0.035, [2900, 2130, 2480, 1710, 1290], (pitch) => bell(pitch, 0.035, GLASS))
      .add(0, hiss(0.12, sweep(3400, 1800), strike), 3)
      .level(0.4),
};

export function writeSounds(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, make] of Object.entries(SOUNDS)) writeFileSync(join(folder, `${name}.wav`), wav(make().samples));
}
