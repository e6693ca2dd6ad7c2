import { spawn } from 'node:child_process';
import type { EncodedPacket } from 'mediabunny';
import { findFfmpegs, HOW_TO_GET_FFMPEG, mediabunny } from '../../../codecs/index.js';
import { MachineError, messageOf } from '../../../schema/index.js';
import { CHANNELS } from '../../index.js';
import { SoundError } from '../errors.js';
import { withoutPreSkip } from '../opus.js';
import { blockOf, type Decoder } from './decoder.js';

/** A decoder for a `kind` of sound that only ffmpeg can read. ffmpeg knows its speakers, and mixes them down to stereo. */
export function ffmpegDecoder(kind: string): Decoder {
  const [path] = findFfmpegs();
  if (path === undefined) {
    throw new SoundError(`${kind} needs ffmpeg; convert the sound to WAV or MP3, or ${HOW_TO_GET_FFMPEG}`);
  }
  return async function* (packets, config) {
    const { sampleRate } = config;
    // ffmpeg's own way from mono to stereo lowers the level. HE-AAC that is called mono may decode to stereo.
    const numberOfChannels = config.numberOfChannels === 1 && !config.codec.startsWith('mp4a') ? 1 : CHANNELS;
    const frameBytes = numberOfChannels * Float32Array.BYTES_PER_ELEMENT;
    const input = await toMatroska(packets, config);
    const options = `-v quiet -xerror -i pipe:0 -ac ${numberOfChannels} -ar ${sampleRate} -f f32le pipe:1`.split(' ');
    const child = spawn(path, options, { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
    const ended = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
    child.stdin.on('error', () => undefined).end(input);
    let rest = Buffer.alloc(0);
    for await (const chunk of child.stdout) {
      const bytes = Buffer.concat([rest, chunk]);
      const data = new Uint8Array(bytes.subarray(0, bytes.length - (bytes.length % frameBytes)));
      rest = bytes.subarray(data.length);
      if (data.length === 0) continue;
      yield blockOf(
        new (mediabunny().AudioSample)({ data, format: 'f32', numberOfChannels, sampleRate, timestamp: 0 }),
      );
    }
    const outcome = await ended;
    if (outcome instanceof Error) throw new MachineError(`cannot run ffmpeg to decode ${kind}: ${messageOf(outcome)}`);
    if (outcome !== 0) throw new Error(`ffmpeg exited with ${outcome}`);
  };
}

/** Wraps just these packets, with nothing that would make ffmpeg trim them. */
async function toMatroska(packets: readonly EncodedPacket[], config: AudioDecoderConfig): Promise<Uint8Array> {
  const { BufferTarget, EncodedAudioPacketSource, MkvOutputFormat, Output } = mediabunny();
  const codec = config.codec === 'opus' || config.codec === 'vorbis' ? config.codec : 'aac';
  // Mediabunny refuses the names of the rarer AAC profiles. ffmpeg reads the profile from the header.
  const decoderConfig =
    codec === 'opus' ? withoutPreSkip(config) : { ...config, codec: codec === 'aac' ? 'mp4a.40.2' : codec };
  const source = new EncodedAudioPacketSource(codec);
  const output = new Output({ format: new MkvOutputFormat(), target: new BufferTarget() });
  output.addAudioTrack(source);
  await output.start();
  const start = packets[0]?.timestamp ?? 0;
  for (const packet of packets)
    await source.add(packet.clone({ timestamp: packet.timestamp - start }), { decoderConfig });
  await output.finalize();
  return new Uint8Array(output.target.buffer ?? []);
}
