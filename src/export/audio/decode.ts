import { setTimeout } from 'node:timers/promises';
import type { AudioData } from '@napi-rs/webcodecs';
import type { AudioSample, InputAudioTrack } from 'mediabunny';
import { InputError, messageOf, type Problem } from '../../kit/index.js';
import type { Library, Stage } from '../../scene/index.js';
import { mediabunny, webcodecs } from '../libraries.js';
import { SAMPLE_RATE } from './score.js';
import { decodeVorbis, ffmpegForVorbis } from './vorbis.js';

/** Samples that an MP3 encoder and decoder together put before the sound, when the file does not say. */
const MP3_DELAY = 1105;
/** Packets that may wait for the decoder. */
const QUEUE = 32;

/** Some of a sound: one array of samples for each channel. */
export interface Stretch {
  readonly channels: readonly Float32Array[];
  readonly sampleRate: number;
}

/** Finds the sound files of a scene that cannot be opened, without decoding them. */
export async function checkSounds(stage: Stage): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const asset of new Set(stage.sounds().map(({ asset }) => asset))) {
    await openTrack(stage.library, asset).catch((error) => problems.push(problemOf(stage.library, asset, error)));
  }
  return problems;
}

/** Decodes a sound, without the silence that its codec added. Throws an `InputError` that names the file of a bad one. */
export async function* decodeSound(library: Library, asset: string): AsyncGenerator<Stretch> {
  try {
    const { track, config } = await openTrack(library, asset);
    if (config.codec === 'vorbis') {
      const stretches = decodeVorbis(library.bytes(asset), config.numberOfChannels === 1);
      for await (const channels of stretches) yield { channels, sampleRate: SAMPLE_RATE };
      return;
    }
    const { AudioSampleSink, PCM_AUDIO_CODECS } = mediabunny();
    const isRaw = PCM_AUDIO_CODECS.some((codec) => codec === config.codec);
    const unstated = config.codec === 'mp3' ? MP3_DELAY / config.sampleRate : 0;
    const lead = Math.max(0, -(await track.getFirstTimestamp())) || unstated;
    let position = 0;
    for await (const sample of isRaw ? new AudioSampleSink(track).samples() : decompress(track, config)) {
      const { numberOfChannels, numberOfFrames, sampleRate } = sample;
      const channels = Array.from({ length: numberOfChannels }, () => new Float32Array(numberOfFrames));
      for (const [planeIndex, plane] of channels.entries()) sample.copyTo(plane, { planeIndex, format: 'f32-planar' });
      sample.close();
      const skip = Math.max(0, Math.round(lead * sampleRate) - position);
      position += numberOfFrames;
      yield { channels: channels.map((plane) => plane.subarray(skip)), sampleRate };
    }
  } catch (error) {
    throw new InputError([problemOf(library, asset, error)]);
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
  if (config.codec === 'vorbis') ffmpegForVorbis();
  return { track, config };
}

async function* decompress(track: InputAudioTrack, config: AudioDecoderConfig): AsyncGenerator<AudioSample> {
  const { AudioDecoder, EncodedAudioChunk } = webcodecs();
  const ready: AudioSample[] = [];
  let failure: Error | undefined;
  const decoder = new AudioDecoder({
    output: (data) => ready.push(sampleOf(data)),
    error: (error) => {
      failure = new Error(`it is damaged (${error.message})`);
    },
  });
  try {
    decoder.configure({ ...config, description: config.description as Uint8Array | undefined });
    for await (const { data, microsecondTimestamp } of new (mediabunny().EncodedPacketSink)(track).packets()) {
      decoder.decode(new EncodedAudioChunk({ type: 'key', timestamp: microsecondTimestamp, data }));
      while (decoder.decodeQueueSize > QUEUE && !failure) await setTimeout(1);
      yield* ready.splice(0);
    }
    await decoder.flush();
    decoder.close();
  } catch (error) {
    failure ??= new Error(`it is damaged (${messageOf(error)})`);
  }
  if (failure) throw failure;
  yield* ready;
}

/** The samples are copied as they are and converted by Mediabunny: the codecs' own conversion aborts on integers. */
function sampleOf(decoded: AudioData): AudioSample {
  const { numberOfChannels, numberOfPlanes, sampleRate } = decoded;
  const size = decoded.allocationSize({ planeIndex: 0 });
  const planes = Array.from({ length: numberOfPlanes }, () => new Uint8Array(size));
  for (const [planeIndex, plane] of planes.entries()) decoded.copyTo(plane, { planeIndex });
  const format = decoded.format ?? 'f32';
  decoded.close();
  const data = new Uint8Array(Buffer.concat(planes));
  return new (mediabunny().AudioSample)({ data, format, numberOfChannels, sampleRate, timestamp: 0 });
}
