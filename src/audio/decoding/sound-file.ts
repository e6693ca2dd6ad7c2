import { MachineError, thousands } from '../../schema/index.js';
import type { Interval } from '../index.js';
import { demux } from './demux.js';
import { inSeconds, SoundError } from './errors.js';
import { Stream } from './stream.js';

/** A sound file, any part of which can be decoded. It is one stream, or several that were put end to end. */
export interface SoundFile {
  readonly sampleRate: number;
  /** In samples, or `Infinity` if it goes on past all that is wanted. */
  readonly length: number;
  /** A sample depends a little on where decoding began. */
  readonly isStateful: boolean;
  /** Left and right samples in turn, a block at a time. */
  decode(interval: Interval): AsyncGenerator<Float32Array>;
}

/** `wantedAt` says how many samples of the file may be read, given their rate. Throws a `SoundError` for a bad file. */
export async function openSoundFile(bytes: Uint8Array, wantedAt: (sampleRate: number) => number): Promise<SoundFile> {
  try {
    return await openStreams(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), wantedAt);
  } catch (error) {
    if (error instanceof SoundError || error instanceof MachineError) throw error;
    throw new SoundError('it is damaged, or in a codec that appleseed does not know; convert it to 16-bit WAV', {
      cause: error,
    });
  }
}

async function openStreams(bytes: Buffer, wantedAt: (sampleRate: number) => number): Promise<SoundFile> {
  let source = await demux(bytes);
  if (!source) throw new SoundError('it is not a WAV, MP3, M4A, FLAC or Ogg file');
  const { sampleRate } = source.codec;
  const wanted = wantedAt(sampleRate);
  const streams: { readonly stream: Stream; readonly start: number }[] = [];
  let [length, isStateful] = [0, false];
  while (source) {
    if (source.codec.sampleRate !== sampleRate) {
      const change = `from ${thousands(sampleRate)} to ${thousands(source.codec.sampleRate)} Hz`;
      throw new SoundError(`its rate changes ${change} at ${inSeconds(length / sampleRate)}; convert it to WAV`);
    }
    const stream: Stream = await Stream.open(source, wanted - length);
    streams.push({ stream, start: length });
    length += stream.length;
    isStateful ||= source.codec.isStateful === true;
    source = stream.rest?.length && length < wanted ? await demux(stream.rest) : undefined;
  }
  async function* decode(interval: Interval) {
    for (const { stream, start } of streams) {
      const within = { start: Math.max(0, interval.start - start), end: Math.min(stream.length, interval.end - start) };
      if (within.start < within.end) yield* stream.decode(within);
    }
  }
  return { sampleRate, length, isStateful, decode };
}
