import { rmSync } from 'node:fs';
import type { EncodedPacket, Input } from 'mediabunny';
import { mediabunny } from '../../codecs/index.js';
import { MachineError, messageOf, perSecond } from '../../schema/index.js';
import { readTrack } from '../audio/packets.js';
import type { Segment, VideoSpec } from '../encoders/encoder.js';
import { joinGifs, readGif } from './gif.js';
import { joinWebps, readWebp } from './webp.js';
import { MediaWriter } from './writer.js';

/** The encoded files that a video is assembled from. */
export interface EncodedMedia {
  readonly spec: VideoSpec;
  readonly segments: readonly Segment[];
  readonly audio: string | undefined;
}

/**
 * Joins segments and audio without encoding anything again. Every frame is timed from its own number, so nothing
 * drifts at the joins. Each segment is deleted once it is copied, so a film needs its size on disk only once.
 */
export async function assemble(file: string, media: EncodedMedia, signal?: AbortSignal): Promise<void> {
  const { spec, segments } = media;
  if (spec.format === 'gif') return joinGifs(file, segments, spec, signal);
  if (spec.format === 'webp') return joinWebps(file, segments, spec, signal);
  const fps = perSecond(spec.rate);
  const audio = media.audio === undefined ? undefined : readTrack(media.audio);
  const video = { spec, packets: segments.reduce((sum, { frames }) => sum + frames, 0) };
  await MediaWriter.write(file, { video, audio }, async (writer) => {
    const addAudio = async (until: number) => {
      for (const packet of audio?.until(until) ?? []) await writer.addAudio(packet, audio?.config);
    };
    let start = 0;
    for (const segment of segments) {
      signal?.throwIfAborted();
      const { packets, config } = await readSegment(segment);
      const shown = packets.map(({ timestamp }) => timestamp).sort((one, other) => one - other);
      await addAudio((start + segment.frames) / fps);
      for (const packet of packets) {
        const timestamp = (start + shown.indexOf(packet.timestamp)) / fps;
        await writer.addVideo(packet.clone({ timestamp, duration: 1 / fps }), config);
      }
      start += segment.frames;
      rmSync(segment.file);
    }
    await addAudio(Infinity);
  }).finally(() => audio?.close());
}

/** Throws unless a segment is whole, so that a failed encoder's work is never kept. */
export async function checkSegment(segment: Segment, { format }: VideoSpec): Promise<void> {
  await (format === 'gif' ? readGif : format === 'webp' ? readWebp : readSegment)(segment);
}

/** A segment's packets, in decoding order. An encoder that lost a frame and said nothing is caught here. */
async function readSegment({ file, frames }: Segment) {
  const { EncodedPacketSink, FilePathSource, Input, MP4, QTFF, WEBM } = mediabunny();
  const input: Input = new Input({ source: new FilePathSource(file), formats: [MP4, QTFF, WEBM] });
  try {
    const track = await input.getPrimaryVideoTrack();
    const packets: EncodedPacket[] = [];
    if (track) for await (const packet of new EncodedPacketSink(track).packets()) packets.push(packet);
    if (packets.length !== frames) throw new Error(`it has ${packets.length} frames, and not ${frames}`);
    return { packets, config: (await track?.getDecoderConfig()) ?? undefined };
  } catch (error) {
    throw new MachineError(`the encoder wrote a bad segment: ${messageOf(error)}`, { cause: error });
  } finally {
    input.dispose();
  }
}
