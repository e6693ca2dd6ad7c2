import { beforeAll, expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { assetsOf, boundsOf, Replayer } from '../../dist/drawing/index.js';
import { Rasterizer, RgbaFrame, toSvg } from '../../dist/render/index.js';
import { sampleTrees, VIEW } from '../drawing/trees.js';
import { launchChromium } from '../studio/launch.js';
import { anim, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';

const view = { width: 3 * VIEW.width, height: 3 * VIEW.height, scale: 3 };
let artwork;

beforeAll(async () => {
  ({ artwork } = await openProject('a.anim', {}, Buffer.from(anim())));
});

async function composited(tree, rasterizer = new Rasterizer(artwork, view), frame = new RgbaFrame(view)) {
  for (const patch of await rasterizer.paint(tree)) frame.apply(patch);
  return Buffer.from(frame.bytes);
}

async function replayed(tree) {
  await artwork.prepare(assetsOf(tree));
  const { context } = artwork.createSurface(view.width, view.height);
  new Replayer(artwork, view).paint(context, tree);
  return context.getImageData(0, 0, view.width, view.height).data;
}

const shareOff = (one, other, levels) =>
  one.filter((level, at) => Math.abs(level - other[at]) > levels).length / one.length;

test('the compositor paints any tree as the reference painter does, to within rounding', async () => {
  for (const [index, tree] of sampleTrees(60, 2).entries()) {
    expect(shareOff(await composited(tree), await replayed(tree), 16), `tree ${index}`).toBeLessThan(0.005);
  }
});

test('painting one tree over another, which shares some of its nodes, gives the pixels of painting it alone', async () => {
  const [rasterizer, frame] = [new Rasterizer(artwork, view), new RgbaFrame(view)];
  const trees = sampleTrees(60, 3);
  let tree = trees[0];
  for (const [index, { children }] of trees.entries()) {
    const at = index % tree.children.length;
    const old = tree.children[at];
    const faded = old.kind === 'group' && index % 2 && { ...old, opacity: old.opacity * 0.8 };
    tree = { ...tree, children: tree.children.with(at, faded || children[0]) };
    expect((await composited(tree, rasterizer, frame)).equals(await composited(tree)), `tree ${index}`).toBe(true);
  }
});

test('a node paints nothing outside its bounds', async () => {
  const strays = [];
  for (const node of sampleTrees(25, 4).flatMap(({ children }) => children)) {
    const pixels = await replayed({ background: '#00000000', children: [node] });
    const { left, top, right, bottom } = boundsOf(node);
    for (let at = 0; at < pixels.length; at += 4) {
      const [x, y] = [(at / 4) % view.width, Math.floor(at / 4 / view.width)].map((pixel) => pixel / view.scale);
      if (pixels[at + 3] > 0 && (x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1)) strays.push([x, y]);
    }
  }
  expect(strays).toEqual([]);
});

describeWith('chromium', 'a tree as SVG', () => {
  test('looks in Chromium as it does in a PNG', async () => {
    const box = sandbox();
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: view.width, height: view.height } });
    const misses = [];
    for (const [index, tree] of sampleTrees(30, 5).entries()) {
      await page.setContent(`<body style="margin:0">${await toSvg(tree, view, artwork)}`);
      const { data } = await readPicture(box.write('shown.png', await page.screenshot()));
      const share = shareOff(await composited(tree), data, 32);
      if (share > 0.005) misses.push([index, share]);
    }
    await browser.close();
    expect(misses).toEqual([]);
  });
});
