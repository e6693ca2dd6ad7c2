import type { InputAudioTrack } from 'mediabunny';
import { InputError, messageOf, type Problem } from '../../kit/index.js';
import type { Library, Stage } from '../../scene/index.js';
import { mediabunny, webcodecs } from '../libraries.js';

/** Samples that an MP3 encoder and decoder together put before the sound. */
const MP3_DELAY = 1105;
/** Packets that may wait for the decoder. */
const QUEUE = 32;

/** Takes a stretch of sound: one array of samples for each channel. */
export type Listener = (channels: Float32Array[], sampleRate: number) => void;

/** Finds the sound files of a scene that cannot be opened, without decoding them. */
export async function checkSounds(stage: Stage): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const asset of new Set(stage.sounds().map(({ asset }) => asset))) {
    await openTrack(stage.library, asset).catch((error) => problems.push(problemOf(stage.library, asset, error)));
  }
  return problems;
}

/** Decodes a sound from its first audible sample. Throws an `InputError` that names the file of a bad one. */
export async function decodeSound(library: Library, asset: string, listen: Listener): Promise<void> {
  let listening = false;
  try {
    const { track, config } = await openTrack(library, asset);
    const lead =
      config.codec === 'mp3' ? MP3_DELAY / config.sampleRate : Math.max(0, -(await track.getFirstTimestamp()));
    let position = 0;
    const trimming: Listener = (channels, sampleRate) => {
      // An Opus decoder drops the lead itself.
      const skip = config.codec === 'opus' ? 0 : Math.max(0, Math.round(lead * sampleRate) - position);
      position += channels[0]?.length ?? 0;
      listening = true;
      listen(
        channels.map((samples) => samples.subarray(skip)),
        sampleRate,
      );
      listening = false;
    };
    const isRaw = mediabunny().PCM_AUDIO_CODECS.some((codec) => codec === config.codec);
    await (isRaw ? readRaw(track, trimming) : decompress(track, config, trimming));
  } catch (error) {
    throw listening ? error : new InputError([problemOf(library, asset, error)]);
  }
}

const problemOf = (library: Library, asset: string, error: unknown): Problem => ({
  code: 'bad-sound',
  file: library.fileOf(asset),
  message: `cannot use the sound: ${messageOf(error)}`,
});

async function openTrack(library: Library, asset: string) {
  const { ADTS, BufferSource, FLAC, Input, MATROSKA, MP3, MP4, OGG, QTFF, WAVE, WEBM } = mediabunny();
  const formats = [MP4, QTFF, MATROSKA, WEBM, WAVE, OGG, FLAC, MP3, ADTS];
  const input = new Input({ source: new BufferSource(library.bytes(asset)), formats });
  if (!(await input.canRead())) throw new Error('it is not a WAV, MP3, M4A, FLAC or Ogg file');
  const track = await input.getPrimaryAudioTrack();
  const config = await track?.getDecoderConfig();
  if (!track || !config) throw new Error('it has no audio in a codec that appleseed knows; convert it to WAV');
  return { track, config };
}

interface Decoded {
  readonly numberOfChannels: number;
  readonly numberOfFrames: number;
  readonly sampleRate: number;
  copyTo(destination: Float32Array, options: { planeIndex: number; format: 'f32-planar' }): void;
  close(): void;
}

function pass(decoded: Decoded, listen: Listener): void {
  const channels = Array.from({ length: decoded.numberOfChannels }, () => new Float32Array(decoded.numberOfFrames));
  for (const [planeIndex, samples] of channels.entries()) decoded.copyTo(samples, { planeIndex, format: 'f32-planar' });
  listen(channels, decoded.sampleRate);
  decoded.close();
}

async function readRaw(track: InputAudioTrack, listen: Listener): Promise<void> {
  for await (const sample of new (mediabunny().AudioSampleSink)(track).samples()) pass(sample, listen);
}

async function decompress(track: InputAudioTrack, config: AudioDecoderConfig, listen: Listener): Promise<void> {
  const { AudioDecoder, EncodedAudioChunk } = webcodecs();
  const ready: Decoded[] = [];
  let failure: Error | undefined;
  const decoder = new AudioDecoder({
    output: (data) => ready.push(data),
    error: (error) => {
      failure = new Error(`it is damaged (${error.message})`);
    },
  });
  const drain = () => {
    if (failure) throw failure;
    for (const data of ready.splice(0)) pass(data, listen);
  };
  decoder.configure({ ...config, description: config.description as Uint8Array | undefined });
  for await (const { data, microsecondTimestamp } of new (mediabunny().EncodedPacketSink)(track).packets()) {
    drain();
    decoder.decode(new EncodedAudioChunk({ type: 'key', timestamp: microsecondTimestamp, data }));
    while (decoder.decodeQueueSize > QUEUE && !failure) await new Promise((resolve) => setTimeout(resolve, 1));
  }
  await decoder.flush();
  drain();
  decoder.close();
}
