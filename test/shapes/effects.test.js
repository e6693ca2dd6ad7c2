import { expect, onTestFinished, test, vi } from 'vitest';
import { Replayer } from '../../dist/drawing/index.js';
import { Rasterizer } from '../../dist/render/index.js';
import { BLUE, channel, expectColor, filmOf, inkOf, pictureOf, RED, WHITE } from './films.js';

/** Of the normal distribution, the share below -2, -1, 0, 1 and 2 standard deviations. */
const NORMAL = [0.0228, 0.1587, 0.5, 0.8413, 0.9772];

/** The black at an edge that lies at `x` and is blurred by `deviation`, against the normal distribution. */
function expectBlurredEdge(shown, x, y, deviation) {
  for (const [index, share] of NORMAL.entries()) {
    const at = x + (index - 2) * deviation;
    const level = (shown.at(at - 1, y)[1] + shown.at(at, y)[1]) / 2;
    expect(Math.abs(level - 255 * share), `${level} at ${at}`).toBeLessThan(5);
  }
}

test.each([
  ['alone', '', '', 1, 6],
  ['in a larger output', '', '', 2, 12],
  ["under the camera's zoom", '', '<camera zoom="2"/>', 1, 12],
  ["under the thing's own scale", 'scale="2"', '', 1, 6],
])('a blur is a Gaussian that spreads beyond its thing, %s', async (_, own, camera, scale, deviation) => {
  const movie = await filmOf(`<path x="100" d="M0-200v500h-300v-500z" blur="6" ${own}/>${camera}`);
  const shown = await movie.picture(0, scale);
  expectBlurredEdge(shown, 100 * scale, 50, deviation);
  // What lies outside the picture is blurred into it too.
  expect(shown.at(0, 0)[1]).toBeLessThan(2);
});

test('a shadow has its offset, blur and colour, however its thing is turned', async () => {
  const soft = await pictureOf(
    '<rect x="40" height="300" fill="red" rotation="180deg" drop-shadow="40px 0 6px black"/>',
  );
  expectBlurredEdge(soft, 130, 50, 6);
  expect(soft.at(89, 50)).toEqual(RED);
  const hard = await pictureOf('<rect width="20" height="20" x="-20" fill="blue" drop-shadow="50 -10 red"/>');
  expect(inkOf(hard)).toMatchObject({ left: 20, top: 30, right: 40, bottom: 50, count: 400 });
});

test('a tint is as strong as its alpha, and leaves the outline and the shadow alone', async () => {
  const shown = await pictureOf('<rect width="20" fill="blue" tint="#ff000040" drop-shadow="30 0 blue"/>');
  expectColor(shown.at(100, 50), [64, 0, 191]);
  expect([shown.at(111, 50), shown.at(130, 50)]).toEqual([WHITE, BLUE]);
});

test.each([
  ['multiply', (under, over) => under * over],
  ['screen', (under, over) => under + over - under * over],
  ['difference', (under, over) => Math.abs(under - over)],
  ['darken', Math.min],
  ['overlay', (under, over) => (under <= 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over))],
])('%s mixes a thing with what is under it, as that changes', async (mode, mix) => {
  const movie =
    await filmOf(`<rect name="Under"/><group><rect x="100" y="50" fill="#c86432" blend-mode="${mode}" opacity="0.75"/></group>
    ${channel('Under:fill', { 0: '#204060', 10: '#e0c0a0' })}`);
  for (const [frame, under] of [
    [0, [0x20, 0x40, 0x60]],
    [10, [0xe0, 0xc0, 0xa0]],
  ]) {
    const wanted = [200, 100, 50].map((over, at) => under[at] / 4 + 0.75 * 255 * mix(under[at] / 255, over / 255));
    expectColor((await movie.picture(frame)).at(100, 50), wanted, 1.5);
  }
});

test('a mask is not painted, and lets through as much as its alpha, wherever it moves', async () => {
  const movie = await filmOf(`<group mask="Hole" x="60" scale-x="2"><rect y="50" width="900" fill="red"/></group>
    <group scale-y="2"><rect name="Hole" width="20" height="10" fill="blue"/></group>
    ${channel('Hole:position', { 0: { x: 30, y: 20 }, 10: { x: 130, y: 20 } })}${channel('Hole:opacity', { 5: 1, 10: 0.5, 20: 0 })}`);
  expect(inkOf(await movie.picture(5))).toMatchObject({ left: 70, top: 30, right: 90, bottom: 50, count: 400 });
  expectColor((await movie.picture(10)).at(130, 40), [255, 127.5, 127.5]);
  expect((await movie.picture(20)).data.every((level) => level === 255)).toBe(true);
});

test.each([
  '<backdrop image="orchard"/>',
  '<prop image="sun"/>',
  '<actor rig="harold" scale="0.2"/>',
  '<tree start="-300" scale="0.15"/>',
  '<basket scale="0.4"/>',
  '<pinata scale="0.2"/>',
  '<title text="Hi" size="80"/>',
  '<caption text="Hi" size="40"/>',
])('%s takes a tint, a mask and an end', async (thing) => {
  const movie = await filmOf(
    `${thing.replace('/>', ' tint="red" mask="Left" end="5"/>')}<rect name="Left" x="50" height="200"/>`,
  );
  const [shown, gone] = [await movie.picture(4), await movie.picture(5)];
  expect(inkOf(shown).count).toBeGreaterThan(50);
  expect(inkOf(shown, (color) => color[1] < 255).right).toBeLessThanOrEqual(100);
  expect(inkOf(shown, ([red, green, blue]) => red < 253 || Math.abs(green - blue) > 2).count).toBe(0);
  expect(inkOf(gone, (color) => color[1] < 255).count).toBe(0);
});

test('a blurred backdrop still covers the picture to its corners', async () => {
  const shown = await pictureOf('<backdrop image="orchard" blur="8"/>', 0, { background: 'transparent' });
  expect(inkOf(shown, (color) => color[3] < 254).count).toBe(0);
});

const SUN = '<prop name="Sun" image="sun" width="40"/>';
const CROSSES = channel('Sun:position', { 0: { x: 0, y: 50 }, 20: { x: 200, y: 50 } });

/** The name of each thing that the reference painter, which alone makes effects, is given in twenty frames. */
async function replays(body) {
  const { film, artwork } = await filmOf(body);
  const spy = vi.spyOn(Replayer.prototype, 'paintNode');
  onTestFinished(() => spy.mockRestore());
  spy.mockClear();
  const rasterizer = new Rasterizer(artwork, { width: 200, height: 100, scale: 1 });
  for (let frame = 0; frame < 20; frame++) await rasterizer.paint(film.at(frame));
  return spy.mock.calls.map(([, { name }]) => name);
}

test('a frame with no effect is painted with no extra canvas, even in groups and shots', async () => {
  const things = `<backdrop image="orchard"/><group x="5" start="2" fade="5"><actor rig="harold" scale="0.2"/>${SUN}</group>${CROSSES}`;
  expect([await replays(things), await replays(`<shot length="20">${things}</shot>`)]).toEqual([[], []]);
});

test('a still blurred backdrop is blurred once, while things cross it and while it fades', async () => {
  expect(await replays(`<backdrop image="orchard" blur="4"/>${SUN}${CROSSES}`)).toEqual(['Backdrop']);
  expect(await replays(`<backdrop image="orchard" blur="4" start="0" fade="15"/>${SUN}${CROSSES}`)).toEqual([
    'Backdrop',
  ]);
  const sharpening = channel('Backdrop:blur', { 0: 4, 4: 1 });
  expect(await replays(`<backdrop image="orchard"/>${SUN}${CROSSES}${sharpening}`)).toHaveLength(5);
});

test('a hundred long lines are painted together, in their order and with their opacity', async () => {
  const line = (index) =>
    `<path d="M0 ${index / 3}L200 ${100 - index / 3}" stroke="blue" opacity="0.5"/><title text="i"/>`;
  const lines = Array.from({ length: 100 }, (_, index) => line(index)).join('');
  const things = `<rect name="Under" x="0" fill="lime" blur="1"/>${lines}<group opacity="0.5"><rect fill="black" x="0" y="0"/></group>
    <rect name="Over" x="200" fill="red" blend-mode="lighten"/>`;
  expect((await replays(`${things}${SUN}${CROSSES}`)).sort()).toEqual(['', 'Over', 'Under']);
  const dots = `${'<rect x="150" fill="blue"/>'.repeat(40)}<group opacity="0.5"><rect x="50" y="50" fill="linear-gradient(red, red)" opacity="0.5"/></group>`;
  const shown = await pictureOf(`${dots}<rect x="150" width="10" fill="red"/>`);
  expectColor(shown.at(20, 50), [255, 191.25, 191.25]);
  expect([shown.at(120, 50), shown.at(150, 50)]).toEqual([BLUE, RED]);
});
