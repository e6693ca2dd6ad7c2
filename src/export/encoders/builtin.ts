import type { EncodedPacket } from 'mediabunny';
import { mediabunny, webcodecs } from '../../codecs/index.js';
import { MachineError, perSecond } from '../../schema/index.js';
import { MediaWriter } from '../containers/writer.js';
import { type Encoder, keyIntervalOf, type VideoSpec } from './encoder.js';
import { withTrueRate } from './h264-header.js';
import { withTimeout } from './timeout.js';

/**
 * The library runs x264 at CRF 23, whatever it is asked. But x264 spends more on a frame that stays longer on screen, by
 * 2.4 steps of CRF for each halving of the rate. So the rate that it is told sets the quality: about CRF 23, 20 and 11.
 */
const TOLD_FPS = { draft: 30, standard: 13, best: 1 };
/** Out of 255. With none, VP9 runs at the library's CRF 23, and leaves in a gale fall short of an SSIM of 0.99. */
const VP9_QUANTIZER = { draft: undefined, standard: 32, best: 12 };
/** Frames that may wait for the codec. */
const QUEUE = 2;
/** The block ID before a frame's alpha data. It is dropped, because the container writes its own. */
const BLOCK_ID_BYTES = 8;

/** Encodes with @napi-rs/webcodecs, which needs no other program. */
export const builtinEncoder: Encoder = {
  async open(file, spec) {
    const { VideoEncoder, VideoFrame } = webcodecs();
    const { width, height, alpha, quality } = spec;
    const settings = settingsFor(spec);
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
        const start = Math.round((chunk.timestamp * settings.framerate) / 1e6) * duration;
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
    encoder.configure(settings);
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
        const timestamp = Math.round((written * 1e6) / settings.framerate);
        const format = alpha ? 'I420A' : 'I420';
        const frame = new VideoFrame(bytes, { format, codedWidth: width, codedHeight: height, timestamp });
        const keyFrame = written++ % keyIntervalOf(spec) === 0;
        encoder.encode(
          frame,
          spec.format === 'webm' ? { keyFrame, vp9: { quantizer: VP9_QUANTIZER[quality] } } : { keyFrame },
        );
        frame.close();
        while (encoder.encodeQueueSize > QUEUE) await wait(new Promise<void>((resolve) => (wake = resolve)), QUEUE);
      },
      async finish() {
        await wait(encoder.flush(), written);
        encoder.close();
        if (spec.format === 'mp4' && config?.description instanceof Uint8Array)
          config.description = withTrueRate(config.description, settings.framerate, spec);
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

function settingsFor({ format, width, height, alpha, quality }: VideoSpec) {
  return {
    codec: format === 'mp4' ? 'avc1.640033' : 'vp09.00.51.08',
    width,
    height,
    // Frames are timed when segments are joined, and with a fixed quantizer VP9 has no use for the rate.
    framerate: format === 'mp4' ? TOLD_FPS[quality] : 30,
    bitrateMode: 'quantizer',
    alpha: alpha ? 'keep' : 'discard',
    hardwareAcceleration: 'prefer-software',
    latencyMode: 'quality',
    ...(format === 'mp4' ? { avc: { format: 'avc' } as const } : {}),
  } as const;
}
