import { type Quality, VIDEO_FORMATS, type VideoName } from '../formats.js';
import { keyIntervalOf, type VideoSpec } from './encoder.js';

/** Its WebP encoder is left out: ours is the same library, and needs no process. */
export const FFMPEG_CODECS: Readonly<Partial<Record<VideoName, string>>> = {
  mp4: 'libx264',
  webm: 'libvpx-vp9',
  mov: 'prores_ks',
  gif: 'gif',
};

const BT709 = '-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv';

/**
 * Flat colours that slide are easy to follow, so the standard quality searches less than `veryfast` does, and holds fewer
 * frames. Leaves in a gale are the hardest case: they only just reach an SSIM of 0.99.
 */
export const X264 = {
  draft: { preset: 'ultrafast', crf: 23, params: [] },
  standard: {
    preset: 'veryfast',
    crf: 15.7,
    params: [
      'me=dia:subme=1:chroma-me=0:partitions=p8x8:weightp=0:weightb=0',
      'scenecut=0:bframes=1:b-adapt=0:rc-lookahead=4:ipratio=1.2',
    ],
  },
  best: { preset: 'slow', crf: 11, params: [] },
};
const VP9 = {
  draft: '-deadline realtime -cpu-used 8 -crf 36',
  standard: '-deadline realtime -cpu-used 6 -crf 16',
  best: '-deadline good -cpu-used 2 -crf 10',
};
/** A fixed quantizer spares ProRes its slow search for one. */
const PRORES = { draft: 9, standard: 4, best: 1 };
/** An ordered dither stays put from frame to frame, so it neither crawls nor bloats the file. */
const DITHER = { draft: 'none', standard: 'bayer:bayer_scale=5', best: 'bayer:bayer_scale=3' };

const OUTPUTS: Readonly<Partial<Record<VideoName, (quality: Quality, alpha: boolean) => string>>> = {
  // `stitchable` gives every segment the same stream header, whatever is in it.
  mp4: (quality) => {
    const { preset, crf, params } = X264[quality];
    return `-preset ${preset} -crf ${crf} -x264-params ${['stitchable=1', ...params].join(':')} ${BT709}`;
  },
  webm: (quality) => `${VP9[quality]} -b:v 0 -auto-alt-ref 0 ${BT709}`,
  mov: (quality) =>
    `-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709 -pix_fmt yuva444p10le -profile:v 4444 -qscale:v ${PRORES[quality]} -vendor apl0 ${BT709}`,
  // Each segment gets a palette of its own, so ffmpeg holds one segment's frames and never the film's.
  // With alpha, every frame is cleared before the next, so none may be written as a change to the one before.
  gif: (quality, alpha) =>
    `-filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=${DITHER[quality]}:diff_mode=rectangle${alpha ? ' -gifflags 0' : ''}`,
};

/** The options for one segment. With one thread, its bytes do not depend on the number of cores. */
export function ffmpegSettings(spec: VideoSpec) {
  const { format, width, height, rate, alpha, quality } = spec;
  const yuv = `${alpha ? 'yuva420p' : 'yuv420p'} ${BT709}`;
  const pixels = VIDEO_FORMATS[format].halfChroma ? yuv : 'rgba';
  // Frames are timed when segments are joined. Here the rate only guides the codec, and a GIF's muxer drops fast frames.
  const fps = format === 'gif' ? 10 : `${rate.numerator}/${rate.denominator}`;
  const input = `-loglevel error -filter_threads 1 -f rawvideo -pix_fmt ${pixels} -video_size ${width}x${height} -framerate ${fps}`;
  const output = `-c:v ${FFMPEG_CODECS[format]} ${OUTPUTS[format]?.(quality, alpha)} -g ${keyIntervalOf(spec)} -threads 1 -fflags +bitexact -f ${format}`;
  return { input: input.split(' '), output: output.split(' ') };
}
