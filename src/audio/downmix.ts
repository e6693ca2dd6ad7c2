import { CHANNELS } from './format.js';

/** Which speakers a sound's channels feed, as a WAVE channel mask: the channels come in the order of the set bits. */
export type Layout = number;

type Gains = readonly [left: number, right: number];

/** 3 dB down, as ITU-R BS.775 folds the centre and the surround channels. */
const FOLD = Math.SQRT1_2;
const LEFT: Gains = [1, 0];
const RIGHT: Gains = [0, 1];
const CENTRE: Gains = [FOLD, FOLD];
const LOW_FREQUENCY: Gains = [0, 0];
const SURROUND_LEFT: Gains = [FOLD, 0];
const SURROUND_RIGHT: Gains = [0, FOLD];
const SURROUND_CENTRE: Gains = [0.5, 0.5];

/** By bit of the mask. */
const SPEAKERS: readonly Gains[] = [
  ...[LEFT, RIGHT, CENTRE, LOW_FREQUENCY],
  // Behind, either side of the centre, straight behind, and at the sides.
  ...[SURROUND_LEFT, SURROUND_RIGHT, LEFT, RIGHT, SURROUND_CENTRE, SURROUND_LEFT, SURROUND_RIGHT],
  // Overhead, high in front, and high behind.
  ...[SURROUND_CENTRE, SURROUND_LEFT, SURROUND_CENTRE, SURROUND_RIGHT, SURROUND_LEFT, SURROUND_CENTRE, SURROUND_RIGHT],
];

/** 3.0, quadraphonic, 5.0, 5.1 and 6.1, by their numbers of channels. */
const USUAL: Readonly<Record<number, Layout>> = { 3: 0x7, 4: 0x33, 5: 0x37, 6: 0x3f, 7: 0x70f };
const SEVEN_ONE: Layout = 0x63f;

/** The layout of a sound that does not state one. */
export const layoutOf = (channels: number): Layout => USUAL[channels] ?? SEVEN_ONE;

/** Left and right samples in turn. Mono goes to both sides at its full level, and stereo is kept as it is. */
export function toStereo(channels: readonly Float32Array[], layout = layoutOf(channels.length)): Float32Array {
  const speakers: readonly Gains[] =
    channels.length === 1 ? [[1, 1]] : SPEAKERS.filter((_, bit) => channels.length === 2 || layout & (1 << bit));
  const stereo = new Float32Array((channels[0]?.length ?? 0) * CHANNELS);
  for (const [index, channel] of channels.entries()) {
    for (const [side, gain] of (speakers[index] ?? SURROUND_CENTRE).entries()) {
      if (gain === 0) continue;
      for (let from = 0, to = side; from < channel.length; from++, to += CHANNELS) {
        const sample = channel[from] ?? 0;
        // A float file can hold NaN or an infinity, which would spread through the resampler and the limiter.
        if (Number.isFinite(sample)) stereo[to] = (stereo[to] ?? 0) + gain * sample;
      }
    }
  }
  return stereo;
}
