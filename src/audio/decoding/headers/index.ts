import type { InputFormat } from 'mediabunny';
import { mediabunny } from '../../../codecs/index.js';
import { readFlacHeader } from './flac.js';
import type { Demuxed, Header } from './header.js';
import { readMatroskaHeader } from './matroska.js';
import { readMp3Header } from './mp3.js';
import { readMp4Header } from './mp4.js';
import { readOggHeader } from './ogg.js';
import { readWaveHeader } from './wave.js';

export type { Header } from './header.js';

/** The containers that a sound may be in, each with the reader of its header. */
export function containers(): Map<InputFormat, (file: Demuxed) => Header | Promise<Header>> {
  const { ADTS, FLAC, MATROSKA, MP3, MP4, OGG, QTFF, WAVE, WEBM } = mediabunny();
  return new Map<InputFormat, (file: Demuxed) => Header | Promise<Header>>([
    [MP4, readMp4Header],
    [QTFF, readMp4Header],
    [MATROSKA, readMatroskaHeader],
    [WEBM, readMatroskaHeader],
    [WAVE, readWaveHeader],
    [OGG, readOggHeader],
    [FLAC, readFlacHeader],
    [MP3, readMp3Header],
    [ADTS, () => ({})],
  ]);
}
