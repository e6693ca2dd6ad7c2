import { appendFileSync, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { EncodedPacket } from 'mediabunny';
import { CHANNELS, SAMPLE_RATE } from '../../audio/index.js';
import { mediabunny } from '../../codecs/index.js';

// Encoded audio is kept in a temporary file until the video is assembled. The file holds each packet, preceded by its
// length, then a `Summary` as JSON, and last the length of that JSON.

const LENGTH_BYTES = 4;

export interface Summary {
  readonly codec: string;
  /** The codec's header, in base64. */
  readonly description: string | undefined;
  readonly packets: number;
  /** In samples, as are the next two. */
  readonly packetLength: number;
  /** The samples that the codec puts before the sound, which the container must hide. */
  readonly priming: number;
  readonly length: number;
}

function lengthOf(data: Uint8Array): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(data.length);
  return length;
}

export function appendPackets(file: string, packets: readonly Uint8Array[]): void {
  appendFileSync(file, Buffer.concat(packets.flatMap((packet) => [lengthOf(packet), packet])));
}

export function appendSummary(file: string, summary: Summary): void {
  const json = Buffer.from(JSON.stringify(summary));
  appendFileSync(file, Buffer.concat([json, lengthOf(json)]));
}

export function readTrack(file: string) {
  const descriptor = openSync(file, 'r');
  const read = (position: number, length: number) => {
    const bytes = Buffer.alloc(length);
    readSync(descriptor, bytes, 0, length, position);
    return bytes;
  };
  const end = fstatSync(descriptor).size - LENGTH_BYTES;
  const jsonLength = read(end, LENGTH_BYTES).readUInt32LE();
  const summary: Summary = JSON.parse(read(end - jsonLength, jsonLength).toString());
  const { codec, packets, packetLength, priming, length } = summary;
  const description = summary.description === undefined ? undefined : Buffer.from(summary.description, 'base64');
  let [start, position] = [-priming, 0];
  return {
    packets,
    config: { codec, description, sampleRate: SAMPLE_RATE, numberOfChannels: CHANNELS },
    /** The packets not yet given that start before a time in seconds. The last is cut to the length of the video. */
    *until(seconds: number): Generator<EncodedPacket> {
      const stop = Math.min(seconds * SAMPLE_RATE, packets * packetLength - priming, length);
      for (; start < stop; start += packetLength) {
        const data = read(position + LENGTH_BYTES, read(position, LENGTH_BYTES).readUInt32LE());
        position += LENGTH_BYTES + data.length;
        const duration = Math.min(packetLength, length - start);
        yield new (mediabunny().EncodedPacket)(data, 'key', start / SAMPLE_RATE, duration / SAMPLE_RATE);
      }
    },
    close: () => closeSync(descriptor),
  };
}
