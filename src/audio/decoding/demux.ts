import type { EncodedPacket, InputAudioTrack } from 'mediabunny';
import { mediabunny } from '../../codecs/index.js';
import { thousands } from '../../schema/index.js';
import { type Codec, codecOf } from './codecs.js';
import { SoundError } from './errors.js';
import { containers, type Header } from './headers/index.js';

/** In Hz. The resampler's filter grows with the rate. */
const HIGHEST_RATE = 768_000;

/** The audio track of a file, before any more than its first packet is read. */
export interface DemuxedTrack {
  readonly track: InputAudioTrack;
  readonly config: AudioDecoderConfig;
  readonly header: Header;
  readonly first: EncodedPacket | undefined;
  readonly codec: Codec;
  /** Its timestamps are rounded to milliseconds, and so do not count samples. */
  readonly hasRoundedTimestamps: boolean;
}

/** Gives nothing for bytes that are in none of the known containers. */
export async function demux(bytes: Buffer): Promise<DemuxedTrack | undefined> {
  const { BufferSource, EncodedPacketSink, Input, MatroskaInputFormat } = mediabunny();
  const readers = containers();
  const input = new Input({ source: new BufferSource(bytes), formats: [...readers.keys()] });
  if (!(await input.canRead())) return undefined;
  const format = await input.getFormat();
  const track = await input.getPrimaryAudioTrack();
  const config = await track?.getDecoderConfig();
  if (!track || !config) {
    throw new SoundError('it has no audio in a codec that appleseed knows; convert it to WAV');
  }
  if (config.sampleRate > HIGHEST_RATE) {
    throw new SoundError(
      `its rate is ${thousands(config.sampleRate)} Hz, over the limit of ${thousands(HIGHEST_RATE)}`,
    );
  }
  const header = (await readers.get(format)?.({ bytes, track, config })) ?? {};
  const first = (await new EncodedPacketSink(track).getFirstPacket()) ?? undefined;
  const codec = await codecOf(config, first);
  return { track, config, header, first, codec, hasRoundedTimestamps: format instanceof MatroskaInputFormat };
}
