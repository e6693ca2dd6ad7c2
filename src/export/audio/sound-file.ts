import type { Interval } from '../../audio/index.js';
import { MachineError, thousands } from '../../schema/index.js';
import { demux } from './demux.js';
import { inSeconds, SoundFault } from './fault.js';
import { Stream } from './stream.js';

/** A sound file, any part of which can be decoded. It is one stream, or several that were put end to end. */
export interface SoundFile {
  readonly sampleRate: number;
  /** In samples, or `Infinity` if it goes on past all that is wanted. */
  readonly length: number;
  /** A sample depends a little on where decoding began. */
  readonly remembers: boolean;
  /** Left and right samples in turn, a block at a time. */
  decode(interval: Interval): AsyncGenerator<Float32Array>;
}

/** `wantedAt` says how many samples of the file may be read, given their rate. Throws a `SoundFault` for a bad file. */
export async function openSoundFile(bytes: Uint8Array, wantedAt: (sampleRate: number) => number): Promise<SoundFile> {
  try {
    return await chain(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), wantedAt);
  } catch (error) {
    if (error instanceof SoundFault || error instanceof MachineError) throw error;
    throw new SoundFault('it is damaged, or in a codec that appleseed does not know; convert it to 16-bit WAV', {
      cause: error,
    });
  }
}

async function chain(bytes: Buffer, wantedAt: (sampleRate: number) => number): Promise<SoundFile> {
  let source = await demux(bytes);
  if (!source) throw new SoundFault('it is not a WAV, MP3, M4A, FLAC or Ogg file');
  const { sampleRate } = source.codec;
  const wanted = wantedAt(sampleRate);
  const links: { readonly stream: Stream; readonly start: number }[] = [];
  let [length, remembers] = [0, false];
  while (source) {
    if (source.codec.sampleRate !== sampleRate) {
      const change = `from ${thousands(sampleRate)} to ${thousands(source.codec.sampleRate)} Hz`;
      throw new SoundFault(`its rate changes ${change} at ${inSeconds(length / sampleRate)}; convert it to WAV`);
    }
    const stream: Stream = await Stream.open(source, wanted - length);
    links.push({ stream, start: length });
    length += stream.length;
    remembers ||= source.codec.remembers === true;
    source = stream.rest?.length && length < wanted ? await demux(stream.rest) : undefined;
  }
  async function* decode(interval: Interval) {
    for (const { stream, start } of links) {
      const within = { start: Math.max(0, interval.start - start), end: Math.min(stream.length, interval.end - start) };
      if (within.start < within.end) yield* stream.decode(within);
    }
  }
  return { sampleRate, length, remembers, decode };
}
