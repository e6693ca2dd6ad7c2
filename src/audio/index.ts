export { type Layout, layoutOf, toStereo } from './downmix.js';
export { CHANNELS, type Interval, merged, type Pcm, SAMPLE_RATE, toSamples, WHOLE_MOVIE } from './format.js';
export { withLimiterContext } from './limiter.js';
export { Mixer } from './mixer.js';
export { SpokenSounds } from './spoken.js';
export { type MixTrack, mixTracksOf, sourceOf } from './track.js';
