import { X264 as QUALITIES } from '../../dist/export/encoders/ffmpeg-settings.js';

/** appleseed's standard quality. Every contender but release 1.0 encodes so. */
export const X264 = { ...QUALITIES.standard, params: QUALITIES.standard.params.join(':') };

/** ffmpeg's arguments for raw frames in, and an MP4 out. x264 picks its own number of threads. */
export function encodeRaw(input, pixels, { width, height, fps, keyInterval = 30 }, output) {
  const from = `-v error -y -f rawvideo -pix_fmt ${pixels} -video_size ${width}x${height} -framerate ${fps} -i`;
  const to = `-c:v libx264 -preset ${X264.preset} -crf ${X264.crf} -x264-params ${X264.params} -g ${keyInterval} -pix_fmt yuv420p`;
  return [...from.split(' '), input, ...to.split(' '), output];
}
