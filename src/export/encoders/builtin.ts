import type { EncodedPacket } from 'mediabunny';
import { mediabunny, webcodecs } from '../../codecs/index.js';
import { MachineError, perSecond } from '../../schema/index.js';
import { MediaWriter } from '../containers/writer.js';
import type { Encoder, VideoSpec } from './encoder.js';
import { withTimeout } from './timeout.js';

/** Bits per pixel per frame. Quality is set by bitrate, because the library's one constant-quality level is too low. */
const BITS_PER_PIXEL = { draft: 0.1, standard: 0.5, best: 1 };
/** Small pictures have more edges for their area, so they are given the bits of one this large. */
const SMALLEST_AREA = 640 * 360;
/** Frames that may wait for the codec. */
const QUEUE = 2;
/** The block ID before a frame's alpha data. It is dropped, because the container writes its own. */
const BLOCK_ID_BYTES = 8;

/** Encodes with @napi-rs/webcodecs, which needs no other program. */
export const builtinEncoder: Encoder = {
  async open(file, asked) {
    // The codecs refuse a slower rate. Frames are timed when segments are joined, so here the rate only guides them.
    const spec = perSecond(asked.rate) < 1 ? { ...asked, rate: { numerator: 1, denominator: 1 } } : asked;
    const { VideoEncoder, VideoFrame } = webcodecs();
    const { width, height, alpha } = spec;
    const duration = 1 / perSecond(spec.rate);
    const packets: EncodedPacket[] = [];
    let config: VideoDecoderConfig | undefined;
    let failure: Error | undefined;
    let wake = () => {};
    const encoder = new VideoEncoder({
      output(chunk, metadata) {
        const data = new Uint8Array(chunk.byteLength);
        chunk.copyTo(data);
        if (spec.format === 'webm' && chunk.type === 'key') tagVp9(data);
        const start = Math.round(chunk.timestamp / 1e6 / duration) * duration;
        const sideData = { alpha: metadata?.alphaSideData?.subarray(BLOCK_ID_BYTES) };
        packets.push(new (mediabunny().EncodedPacket)(data, chunk.type, start, duration, -1, undefined, sideData));
        const { codec, description } = metadata?.decoderConfig ?? {};
        if (codec) config ??= { codec, description, codedWidth: width, codedHeight: height };
      },
      error(error) {
        failure = new MachineError(`the built-in encoder failed: ${error.message}`);
        wake();
      },
    });
    encoder.ondequeue = () => wake();
    encoder.configure(settingsFor(spec));
    const wait = async (work: Promise<unknown>, frames: number) => {
      await withTimeout(
        work.catch((error) => Promise.reject(failure ?? error)),
        'the built-in encoder',
        width * height * frames,
      );
      if (failure) throw failure;
    };
    let written = 0;
    return {
      async write(bytes) {
        if (failure) throw failure;
        const timestamp = Math.round(written * duration * 1e6);
        const format = alpha ? 'I420A' : 'I420';
        const frame = new VideoFrame(bytes, { format, codedWidth: width, codedHeight: height, timestamp });
        encoder.encode(frame, { keyFrame: written++ === 0 });
        frame.close();
        while (encoder.encodeQueueSize > QUEUE) await wait(new Promise<void>((resolve) => (wake = resolve)), QUEUE);
      },
      async finish() {
        await wait(encoder.flush(), written);
        encoder.close();
        await MediaWriter.write(file, { video: { spec, packets: packets.length } }, async (writer) => {
          for (const packet of packets) await writer.addVideo(packet, config);
        });
      },
    };
  },
};

/** Decoders believe a key frame's colour space over the container's. In profile 0 it is the top three bits of byte 4. */
function tagVp9(keyFrame: Uint8Array): void {
  const BT709 = 2;
  keyFrame[4] = ((keyFrame[4] ?? 0) & 0x1f) | (BT709 << 5);
}

function settingsFor({ format, width, height, rate, alpha, quality }: VideoSpec) {
  const framerate = perSecond(rate);
  return {
    codec: format === 'mp4' ? 'avc1.640033' : 'vp09.00.51.08',
    width,
    height,
    framerate,
    bitrate: Math.round(Math.max(SMALLEST_AREA, width * height) * framerate * BITS_PER_PIXEL[quality]),
    alpha: alpha ? 'keep' : 'discard',
    hardwareAcceleration: 'prefer-software',
    latencyMode: 'quality',
    ...(format === 'mp4' ? { avc: { format: 'avc' } as const } : {}),
  } as const;
}
