export { type Layout, layoutOf, toStereo } from './downmix.js';
export { CHANNELS, type Interval, type Pcm, SAMPLE_RATE, toSamples, WHOLE_MOVIE } from './format.js';
export { Mixer, mixedFor } from './mixer.js';
export { sourceOf, type Voice, voiceOf } from './voice.js';
