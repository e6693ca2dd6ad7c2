import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { toSvg } from '../../dist/render/index.js';
import { launchChromium } from '../studio/launch.js';
import { repo, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { filmOf, projector } from './films.js';

const SIZE = { width: 640, height: 360 };

const GRADIENTS = [
  'linear-gradient(gold, teal)',
  'linear-gradient(to left, red, lime, blue)',
  'linear-gradient(to top right, red, white 50%, blue)',
  'linear-gradient(30deg, red 20%, gold, green, blue 90%)',
  'linear-gradient(-0.1turn, red 60%, white 30%, navy)',
  'Linear-Gradient(2rad, rgb(0, 80, 160) 10% 40%, hsl(20, 90%, 60%))',
  'linear-gradient(to right, red, transparent, blue)',
  'linear-gradient(to right, #ff000020, blue)',
  'radial-gradient(white, teal)',
  'radial-gradient(circle at 30% 30%, white, teal)',
  'radial-gradient(closest-side at 40% 60%, gold, red 70%, black)',
  'radial-gradient(circle closest-corner at right 20%, gold, transparent)',
  'radial-gradient(farthest-side at top left, gold, navy)',
  'radial-gradient(at bottom, gold, navy)',
];

const ARGUMENTS = { M: 2, L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2, A: 5, Z: 0 };
/** As people and optimizers write them. */
const number = fc.constantFrom(' 5', '-12', ' 30', '-.5', ' .25e2', ' 09', '+040', '-007.5', '-1e01', '\n18.5');
/** An arc's two flags, and the number after them. */
const flags = fc.constantFrom(' 00010', ',0,1,-8', ' 10.5', ' 1 1 09', ' 0120');
const command = fc
  .tuple(fc.constantFrom(...Object.keys(ARGUMENTS)), fc.boolean(), fc.integer({ min: 1, max: 2 }))
  .chain(([verb, isRelative, times]) => {
    const count = ARGUMENTS[verb];
    const kinds = Array.from({ length: count * times }, (_, at) => (verb === 'A' && at % count === 3 ? flags : number));
    return fc.tuple(...kinds).map((values) => (isRelative ? verb.toLowerCase() : verb) + values.join(''));
  });
const pathData = fc
  .array(command, { minLength: 1, maxLength: 5 })
  .map((commands) => `M1 2l3 4${commands.join('')}l1 1`);

describeWith('chromium', 'Chromium', () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ viewport: SIZE });
  });
  afterAll(() => browser?.close());

  async function shown(html) {
    await page.setContent(`<body style="margin:0">${html}`);
    return readPicture(sandbox().write('shown.png', await page.screenshot()));
  }

  const shareOff = (one, other, levels) =>
    one.data.filter((level, at) => Math.abs(level - other.data[at]) > levels).length / one.data.length;

  test('shows the SVG of shapes, effects and a transition as the PNG does', async () => {
    const movie = projector(await openProject(repo('test/scene/files/drawing.anim')));
    for (const frame of [4, 15, 25, 44]) {
      const svg = await toSvg(movie.film.at(frame), { ...SIZE, scale: 2 }, movie.artwork);
      expect(shareOff(await movie.picture(frame, 2), await shown(svg), 32), `frame ${frame}`).toBeLessThan(0.001);
    }
  });

  test('paints the same gradients and shadows from the same CSS', async () => {
    const boxes = GRADIENTS.map((fill, index) => ({
      x: 20 + (index % 4) * 155,
      y: 10 + Math.floor(index / 4) * 88,
      fill,
      shadow: index < 6 ? `${index}px 4px ${index}px #0008` : '0 0 transparent',
    }));
    const rects = boxes.map(
      ({ x, y, fill, shadow }) =>
        `<rect x="${x + 65}" y="${y + 30}" width="130" height="60" fill="${fill}" drop-shadow="${shadow}"/>`,
    );
    const divs = boxes.map(
      ({ x, y, fill, shadow }) =>
        `<div style="position:absolute; left:${x}px; top:${y}px; width:130px; height:60px; background:${fill}; filter:drop-shadow(${shadow})"></div>`,
    );
    const [ours, theirs] = [await (await filmOf(rects.join(''), SIZE)).picture(), await shown(divs.join(''))];
    const wrong = boxes.filter(({ x, y }) => {
      const points = Array.from({ length: 150 * 80 }, (_, at) => [x - 5 + (at % 150), y - 5 + Math.floor(at / 150)]);
      const [one, other] = [ours, theirs].map((all) => ({ data: points.flatMap((point) => all.at(...point)) }));
      return shareOff(one, other, 5) > 0.005;
    });
    expect(wrong).toEqual([]);
  });

  test('finds the same points along random path data', async () => {
    const paths = fc.sample(pathData, { seed: 7, numRuns: 150 });
    const theirs = await page.evaluate(
      (all) =>
        all.map((data) => {
          const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
          path.setAttribute('d', data);
          const { x, y } = path.getPointAtLength(0.61 * path.getTotalLength());
          return { x, y };
        }),
      paths,
    );
    const things = paths.map(
      (data, index) =>
        `<path name="P${index}" d="${data}"/><group name="G${index}" along="P${index}" progress="0.61"/>`,
    );
    const ours = (await filmOf(things.join('\n'))).film.inspect(0).things.filter(({ kind }) => kind === 'group');
    expect(paths.filter((_, at) => Math.hypot(ours[at].x - theirs[at].x, ours[at].y - theirs[at].y) > 0.3)).toEqual([]);
  });
});
