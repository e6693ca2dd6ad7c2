import { open } from 'node:fs/promises';
import type {
  EncodedAudioPacketSource,
  EncodedPacket,
  EncodedVideoPacketSource,
  Output,
  StreamTargetChunk,
} from 'mediabunny';
import { mediabunny } from '../../codecs/index.js';
import { perSecond } from '../../schema/index.js';
import type { VideoSpec } from '../encoders/encoder.js';
import { VIDEO_FORMATS, type VideoName } from '../formats.js';

const BT709 = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;
const CHUNK_BYTES = 1024 * 1024;

/** The tracks of a file, each with an upper bound on its number of packets. */
export interface Tracks {
  readonly video: { readonly spec: VideoSpec; readonly packets: number };
  readonly audio?: { readonly packets: number } | undefined;
}

/** Puts encoded packets in an MP4, WebM or MOV. Equal packets give equal bytes. */
export class MediaWriter {
  readonly #video: EncodedVideoPacketSource;
  readonly #audio: EncodedAudioPacketSource | undefined;

  static async write(file: string, tracks: Tracks, fill: (writer: MediaWriter) => Promise<void>) {
    const { Output, StreamTarget } = mediabunny();
    const handle = await open(file, 'w');
    let failure: unknown;
    // Mediabunny's own file target mistakes a short write, as on a full disk, for a complete one.
    const write = async ({ data, position }: StreamTargetChunk) => {
      try {
        for (let done = 0; done < data.length && !failure; ) {
          done += (await handle.write(data, done, data.length - done, position + done)).bytesWritten;
        }
      } catch (error) {
        failure = error;
      }
    };
    try {
      const target = new StreamTarget(new WritableStream({ write }), { chunked: true, chunkSize: CHUNK_BYTES });
      const output = new Output({ format: containerFor(tracks.video.spec.format), target });
      const writer = new MediaWriter(output, tracks);
      await output.start();
      await fill(writer);
      await output.finalize();
      if (failure) throw failure;
    } finally {
      await handle.close();
    }
  }

  private constructor(output: Output, { video: { spec, packets }, audio }: Tracks) {
    const { EncodedAudioPacketSource, EncodedVideoPacketSource } = mediabunny();
    output.setMetadataTags({ creationTime: null });
    const { format } = spec;
    this.#video = new EncodedVideoPacketSource(format === 'mp4' ? 'avc' : format === 'webm' ? 'vp9' : 'prores');
    const frameRate = perSecond(spec.rate);
    output.addVideoTrack(this.#video, { frameRate, maximumPacketCount: packets, canBeTransparent: spec.alpha });
    const codec = VIDEO_FORMATS[format].audio;
    if (audio && codec) {
      this.#audio = new EncodedAudioPacketSource(codec);
      output.addAudioTrack(this.#audio, { maximumPacketCount: audio.packets });
    }
  }

  async addVideo(packet: EncodedPacket, config: VideoDecoderConfig | undefined): Promise<void> {
    await this.#video.add(packet, { decoderConfig: config && { ...config, colorSpace: BT709 } });
  }

  async addAudio(packet: EncodedPacket, config: AudioDecoderConfig | undefined): Promise<void> {
    await this.#audio?.add(packet, { decoderConfig: config });
  }
}

/** `reserve` puts the index before the frames, as streaming needs, without holding the film in memory. */
function containerFor(format: VideoName) {
  const { Mp4OutputFormat, MovOutputFormat, WebMOutputFormat } = mediabunny();
  if (format === 'webm') return new WebMOutputFormat();
  return format === 'mov'
    ? new MovOutputFormat({ fastStart: 'reserve' })
    : new Mp4OutputFormat({ fastStart: 'reserve' });
}
