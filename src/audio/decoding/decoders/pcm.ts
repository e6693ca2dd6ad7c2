import { mediabunny } from '../../../codecs/index.js';
import { blockOf, type Decoder } from './decoder.js';

/** Mediabunny converts uncompressed samples itself. */
export const decodePcm: Decoder = async function* (packets, _, track) {
  const [first] = packets;
  let left = packets.length;
  for await (const sample of new (mediabunny().AudioSampleSink)(track).samples(first?.timestamp)) {
    yield blockOf(sample);
    if (--left === 0) return;
  }
};
