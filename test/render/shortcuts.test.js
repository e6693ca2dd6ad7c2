import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { assetsOf, Recorder, Replayer } from '../../dist/drawing/index.js';
import { Compositor } from '../../dist/render/compositor.js';
import { PngFrame, Rasterizer, RgbaFrame, YuvFrame } from '../../dist/render/index.js';
import { planSteps } from '../../dist/render/plan.js';
import { anim, sandbox } from '../support/cli.js';
import { channel, square } from '../support/scenes.js';

const moves = (name, one, other) =>
  channel(name, [
    { frame: 4, ...one },
    { frame: 9, ...other },
    { frame: 20, ...other },
    { frame: 26, ...one },
  ]);

const SCENE = [
  '<backdrop image="orchard" scale="0.8"/>',
  '<tree x="120" y="170" scale="0.3" start="-290" harvest="14"/><basket x="60" y="172" scale="0.3"/>',
  '<actor name="H" rig="harold" x="200" y="175" scale="0.3"/><play clip="wave" actor="H" start="10"/>',
  '<prop name="P" image="umbrella" x="250" y="60" scale="0.4"/>',
  square('S', 20, 20, 30, '#ff000080'),
  '<title text="Hello" size="24" outline="white" start="2" end="18" fade="4"/>',
  moves('P:rotation', { angle: 0 }, { angle: 1 }),
  moves('S:position', { x: -10, y: 20 }, { x: 190, y: 130 }),
  channel('S:order', [
    { frame: 0, value: -1 },
    { frame: 15, value: 1 },
  ]),
  channel('H:opacity', [
    { frame: 22, value: 1 },
    { frame: 28, value: 0.3 },
  ]),
  channel('wind', [
    { frame: 20, value: 0 },
    { frame: 24, value: 1 },
    { frame: 25, value: 0 },
  ]),
  channel('camera:zoom', [
    { frame: 32, value: 1 },
    { frame: 35, value: 1.4 },
  ]),
].join('\n');

/** A blur and a shadow that move, a still blend over things that move, a mask that moves, and a transition. */
const EFFECTS = [
  '<shot length="36"><backdrop image="orchard" blur="2"/>',
  '<ellipse name="E" width="24" height="16" fill="radial-gradient(gold, red)" blur="3" drop-shadow="14 9 2 navy"/>',
  '<rect x="120" y="80" width="50" height="50" fill="teal" blend-mode="difference"/>',
  '<title text="Masked" y="150" size="24" mask="M"/><rect name="M" width="30" height="30"/>',
  '<group x="230" y="30" start="6" end="24" fade="4" scale-y="0.7"><prop image="sun" width="30" along="L" tint="#00f6"/>',
  '<path name="L" d="M0 0q50 0 40 60" stroke="black" stroke-width="3" arrow="end"/></group>',
  moves('E:position', { x: 70, y: 50 }, { x: 150, y: 90 }),
  moves('M:position', { x: 110, y: 150 }, { x: 170, y: 150 }),
  moves('L:draw', { value: 0.2 }, { value: 1 }),
  '</shot><shot length="8" transition="iris" transition-length="4"><rect radius="20" fill="tomato"/></shot>',
].join('\n');

const SCENES = { things: SCENE, effects: EFFECTS };

/** The frame painted by Skia alone, with none of the SIMD code. */
async function onCanvas(list, view, artwork) {
  await artwork.prepare(assetsOf(list));
  const { context } = artwork.createSurface(view.width, view.height);
  new Replayer(artwork, view).paint(context, list);
  return context.getImageData(0, 0, view.width, view.height).data;
}

const sinksOf = (view, alpha) => [new RgbaFrame(view), new YuvFrame(view, alpha), new PngFrame(view, alpha)];
const bytesOf = (sink) => Buffer.from(sink.bytes ?? sink.encode());

test.each([
  ['things', 'white', 1],
  ['things', '#0000ff40', 1.37],
  ['effects', '#0000ff40', 0.83],
])(
  'of %s on %s at scale %d, no order of frames changes a byte of RGBA, YUV or PNG',
  async (scene, background, scale) => {
    const text = anim(SCENES[scene], { numframes: 40, width: 300, height: 180, background });
    const { film, artwork } = await openProject('a.anim', {}, Buffer.from(text));
    const view = { width: Math.round(300 * scale), height: Math.round(180 * scale), scale };
    const alpha = background !== 'white';
    const jumps = fc.sample(fc.integer({ min: 0, max: 39 }), { seed: 1, numRuns: 8 });
    const frames = [...Array(40).keys(), ...jumps.flatMap((frame) => [frame, frame, frame + 0.5])];
    const rasterizer = new Rasterizer(artwork, view);
    const kept = sinksOf(view, alpha);
    let painted = 0;
    for (const frame of frames) {
      for (const patch of await rasterizer.paint(film.at(frame))) {
        painted += (patch.right - patch.left) * (patch.bottom - patch.top);
        for (const sink of kept) sink.apply(patch);
      }
      const [whole] = await new Rasterizer(artwork, view).paint(film.at(frame));
      for (const [index, fresh] of sinksOf(view, alpha).entries()) {
        fresh.apply(whole);
        expect(bytesOf(kept[index]).equals(bytesOf(fresh)), `${fresh.constructor.name} at ${frame}`).toBe(true);
      }
    }
    expect(painted, 'the shortcuts must have been taken').toBeLessThan(0.7 * frames.length * view.width * view.height);
  },
);

test.each([
  ['things', 'white', 1],
  ['things', '#0000ff40', 4.1],
  ['effects', 'white', 1],
])(
  'of %s on %s at scale %d, the picture is what a plain canvas paints, to within rounding',
  async (scene, background, scale) => {
    const text = anim(SCENES[scene], { numframes: 40, width: 300, height: 180, background });
    const { film, artwork } = await openProject('a.anim', {}, Buffer.from(text));
    const view = { width: Math.round(300 * scale), height: Math.round(180 * scale), scale };
    for (const frame of [0, 7, 16, 26, 34]) {
      const [{ pixels }] = await new Rasterizer(artwork, view).paint(film.at(frame));
      const wanted = await onCanvas(film.at(frame), view, artwork);
      // Straight alpha magnifies rounding in faint pixels, so colours count as much as they show.
      const shown = (levels, at) => (at % 4 === 3 ? levels[at] : (levels[at] * levels[at | 3]) / 255);
      const errors = Array.from(wanted, (_, at) => Math.abs(shown(wanted, at) - shown(pixels, at)));
      expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.5);
      expect(errors.filter((error) => error > 8).length / errors.length).toBeLessThan(0.002);
    }
  },
);

test('a triangle covers each pixel by its true share, whether its corners lie on the grid or outside the picture', async () => {
  const [side, samples] = [12, 32];
  const coordinate = fc.oneof(
    fc.integer({ min: -4, max: 16 }),
    fc.integer({ min: -400, max: 1600 }).map((n) => n / 100),
  );
  const view = { width: side, height: side, scale: 1 };
  const rasterizer = new Rasterizer({ prepare() {} }, view);
  const picture = new RgbaFrame(view);
  const corners = fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 3 });
  for (const triangle of fc.sample(corners, { seed: 3, numRuns: 60 })) {
    const group = new Recorder().record('A', (painter) => painter.shape(triangle.flat(), { fill: 'white' }));
    const list = { background: 'black', children: [group] };
    for (const patch of await rasterizer.paint(list)) picture.apply(patch);
    const sideOf = (edge, x, y) => {
      const [from, to] = [triangle[edge], triangle[(edge + 1) % 3]];
      return Math.sign((to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]));
    };
    for (let pixel = 0; pixel < side * side; pixel++) {
      let inside = 0;
      for (let sample = 0; sample < samples ** 2; sample++) {
        const x = (pixel % side) + ((sample % samples) + 0.5) / samples;
        const y = Math.floor(pixel / side) + (Math.floor(sample / samples) + 0.5) / samples;
        if (Math.abs(sideOf(0, x, y) + sideOf(1, x, y) + sideOf(2, x, y)) === 3) inside++;
      }
      // The sampling is itself off by up to half a row of samples for each edge.
      expect(
        Math.abs(picture.bytes[pixel * 4] - (255 * inside) / samples ** 2),
        `${triangle} at ${pixel}`,
      ).toBeLessThan(9);
    }
  }
});

test('an image that is rasterized in many blocks has no seam, at any angle', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><path d="M0 0h100v100H0z" fill="#00f" opacity=".5"/></svg>';
  const box = sandbox({
    'a.svg': svg,
    'a.anim': anim(`<prop name="P" image="a.svg" scale="20"/>${moves('P:rotation', { angle: 0 }, { angle: 1 })}`, {
      width: 1200,
      height: 1200,
    }),
  });
  const { film, artwork } = await openProject(box.path('a.anim'));
  const rasterizer = new Rasterizer(artwork, { width: 1200, height: 1200, scale: 1 });
  for (const frame of [0, 5, 9]) {
    const [{ pixels }] = await rasterizer.paint(film.at(frame));
    expect(new Set(new Uint32Array(pixels.slice().buffer)).size).toBe(1);
    expect(Math.abs(pixels[0] - 127.5)).toBeLessThan(1);
  }
});

test('SIMD and plain conversion both give BT.709 to within rounding', () => {
  const [width, height] = [26, 2];
  const colors = fc.sample(fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)), { seed: 2, numRuns: 200 });
  const frame = new YuvFrame({ width, height }, false);
  for (const [red, green, blue] of colors) {
    const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => [red, green, blue, 255][at % 4]);
    frame.apply({ left: 0, top: 0, right: width, bottom: height, pixels, stride: width * 4 });
    const luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    const exact = [
      16 + (219 * luma) / 255,
      128 + (224 * (blue - luma)) / 1.8556 / 255,
      128 + (224 * (red - luma)) / 1.5748 / 255,
    ];
    for (const [at, level] of frame.bytes.entries()) {
      expect(Math.abs(level - exact[at < 52 ? 0 : at < 65 ? 1 : 2])).toBeLessThan(0.52);
    }
  }
});

test.each([
  ['as it is', ''],
  ['zoomed out', 'scale="0.83"'],
  ['mirrored and zoomed in', 'scale="1.9" mirror="true"'],
  ['half faded', 'scale="1.1" opacity="0.5"'],
])('scenery %s has the same pixels in long rows as in narrow columns', async (_, attributes) => {
  const layers = ['sky', 'hills'].map((name) => `<backdrop image="orchard-${name}" ${attributes}/>`).join('');
  const text = anim(`${layers}<ellipse width="90" fill="#f008"/>`, { width: 800, height: 360 });
  const { film, artwork } = await openProject('a.anim', {}, Buffer.from(text));
  const [view, tree] = [{ width: 800, height: 360, scale: 1 }, film.at(0)];
  await artwork.prepare(assetsOf(tree));
  const compositor = new Compositor(artwork, view);
  const inColumns = (width) => {
    const columnAt = (_, index) => ({ left: index * width, top: 0, right: (index + 1) * width, bottom: 360 });
    const boxes = Array.from({ length: 800 / width }, columnAt);
    return Buffer.from(compositor.paint(planSteps(tree.children, view), '#ffffff', boxes));
  };
  expect(inColumns(800).equals(inColumns(10))).toBe(true);
});

test('scenery that is too large to keep is painted with no raster, where a raster would put it', async () => {
  const camera = channel('camera:zoom', [{ frame: 0, value: 3.3 }]);
  const text = anim(`<backdrop image="orchard-hills" x="171.3" y="40.6"/>${camera}`, {
    width: 300,
    height: 180,
  });
  const { film, artwork } = await openProject('a.anim', {}, Buffer.from(text));
  const view = { width: 300, height: 180, scale: 1 };
  const wanted = await onCanvas(film.at(0), view, artwork);
  const { context } = artwork.createSurface(300, 180);
  const noRasters = { image: (asset) => artwork.image(asset) };
  new Replayer(noRasters, view, 300 * 180).paint(context, film.at(0));
  const errors = Array.from(context.getImageData(0, 0, 300, 180).data, (level, at) => Math.abs(level - wanted[at]));
  expect(new Set(wanted).size, 'the hills must be in view').toBeGreaterThan(20);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.5);
});
