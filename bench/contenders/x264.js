/** appleseed's standard quality, with a key frame as often as its segments have one. Every contender encodes so. */
export const X264 = { preset: 'veryfast', crf: 15, keyInterval: 30 };

/** ffmpeg's arguments for raw frames in, and an MP4 out. x264 picks its own number of threads. */
export function encodeRaw(input, pixels, { width, height, fps }, output) {
  const from = `-v error -y -f rawvideo -pix_fmt ${pixels} -video_size ${width}x${height} -framerate ${fps} -i`;
  const to = `-c:v libx264 -preset ${X264.preset} -crf ${X264.crf} -g ${X264.keyInterval} -pix_fmt yuv420p`;
  return [...from.split(' '), input, ...to.split(' '), output];
}
