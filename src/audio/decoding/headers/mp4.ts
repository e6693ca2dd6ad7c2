import type { Demuxed, Header } from './header.js';

/** The most padding, in seconds, that an iTunes tag may claim and still be believed. */
const MOST_PADDING = 0.25;

/** An MP4 can give the end of its sound in three places: an iTunes tag, the edit list, and its last sample's duration. */
export async function readMp4Header({ bytes, track, config }: Demuxed): Promise<Header> {
  // The first is 0 if the last sample lies past the end of the file.
  const packetsEnd = (await track.computeDuration()) || ((await track.getDurationFromMetadata()) ?? 0);
  const { raw } = await track.input.getMetadataTags();
  const [, , , samples = ''] = String(raw?.iTunSMPB).trim().split(/\s+/);
  const tagged = Number.parseInt(samples, 16) / config.sampleRate;
  // A tag may have been copied from another file.
  if (tagged <= packetsEnd && tagged > packetsEnd - MOST_PADDING) return { packetsEnd: tagged, soundEnd: tagged };
  const edit = editOf(bytes, track.number);
  // The edit list is often in whole milliseconds, so the samples' own end is better when the two agree.
  const isTrimmed = edit && edit.end < packetsEnd - edit.tick;
  return isTrimmed ? { packetsEnd: edit.end, soundEnd: edit.end } : { packetsEnd, soundEnd: packetsEnd };
}

/** Where an audio track's edit list ends and how finely it can say so, in seconds, if it plays one stretch of the track. */
function editOf(file: Buffer, number: number): { end: number; tick: number } | undefined {
  const [moov] = boxes(file, 'moov');
  const [mvhd] = boxes(moov, 'mvhd');
  const trak = boxes(moov, 'trak').filter(isAudio)[number - 1];
  const [elst] = boxes(boxes(trak, 'edts')[0], 'elst');
  if (!mvhd || !elst) return undefined;
  const width = elst[0] === 1 ? 8 : 4;
  const read = (at: number) => (width === 8 ? Number(elst.readBigInt64BE(at)) : elst.readInt32BE(at));
  let [ticks, stretches] = [0, 0];
  for (let at = 8; at + 2 * width + 4 <= elst.length; at += 2 * width + 4) {
    // A fragmented file does not know its length yet.
    if (read(at) <= 0) return undefined;
    ticks += read(at);
    if (read(at + width) >= 0) stretches++;
  }
  const tick = 1 / mvhd.readUInt32BE(mvhd[0] === 1 ? 20 : 12);
  return stretches === 1 ? { end: ticks * tick, tick } : undefined;
}

const isAudio = (trak: Buffer) => boxes(boxes(trak, 'mdia')[0], 'hdlr')[0]?.toString('latin1', 8, 12) === 'soun';

/** The contents of each child box of one type. */
function boxes(parent: Buffer | undefined, type: string): Buffer[] {
  const found: Buffer[] = [];
  for (let at = 0; parent && at + 16 <= parent.length; ) {
    const isLarge = parent.readUInt32BE(at) === 1;
    const size = isLarge ? Number(parent.readBigUInt64BE(at + 8)) : parent.readUInt32BE(at) || parent.length - at;
    if (parent.toString('latin1', at + 4, at + 8) === type)
      found.push(parent.subarray(at + (isLarge ? 16 : 8), at + size));
    at += Math.max(8, size);
  }
  return found;
}
