import type { InputAudioTrack } from 'mediabunny';
import type { Layout } from '../../index.js';

// The files of this folder read what Mediabunny's demuxers do not pass on: where a sound ends, and its speakers.

/** A file, as far as its demuxer has read it. */
export interface Demuxed {
  readonly bytes: Buffer;
  readonly track: InputAudioTrack;
  readonly config: AudioDecoderConfig;
}

/** What a container says of its sound. Times are in seconds, on the clock of its packets. */
export interface Header {
  readonly layout?: Layout | undefined;
  /** Where the packets should end. A file whose packets stop well before this has been cut short. */
  readonly packetsEnd?: number | undefined;
  /** Where the sound ends, and the silence with which the encoder filled its last packets begins. */
  readonly soundEnd?: number | undefined;
  /** How long that silence is, for a container that says so instead. */
  readonly padding?: number | undefined;
  /** The file ends in the middle of a page or an element. */
  readonly isTruncated?: boolean;
  /** The bytes that follow the stream with this last packet. They may hold another stream. */
  readonly after?: (lastPacket: Uint8Array) => Buffer;
}
