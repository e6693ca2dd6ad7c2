import type { Demuxed, Header } from './header.js';

/** A FLAC file names its speakers in a comment, if they are not the usual ones for its number of channels. */
export async function readFlacHeader({ track }: Demuxed): Promise<Header> {
  const { raw } = await track.input.getMetadataTags();
  return {
    layout: Number(raw?.WAVEFORMATEXTENSIBLE_CHANNEL_MASK) || undefined,
    packetsEnd: (await track.getDurationFromMetadata()) ?? undefined,
  };
}
