import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../studio/launch.js';
import { anim, sandbox } from '../support/cli.js';
import { describeWith } from '../support/programs.js';
import { check, dawn, withBaselines } from './scene.js';

const NAME = `</b><img src=x onerror="alert(1)">&amp;]]>'`;
const written = NAME.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const FILE = "it's & more.anim";

/** A sun that is `x` across from frame 5 to 9 of 20. */
const scene = (x) =>
  anim(
    `<prop name="${written}" image="sun" width="30"/><channel name="${written}:position">
      <keyframe frame="0" x="30" y="30" ease="hold"/><keyframe frame="5" x="${x}" y="30" ease="hold"/>
      <keyframe frame="10" x="30" y="30"/></channel>`,
    { numframes: 20 },
  );

const box = sandbox({ [FILE]: scene(40), 'same.anim': anim() }, afterAll);
let result;

beforeAll(async () => {
  await box.ok('snapshot . --update --frames 0,7');
  box.write(FILE, scene(60));
  box.write('new.anim', anim());
  result = await check(box, '. --junit out/results.xml');
});

test('JSON holds the ranges, and names as they are', () => {
  expect(result.files[0].changes).toEqual([{ name: NAME, frames: [[5, 9]] }]);
  expect(box.list("__diffs__/it's & more")).toEqual(
    ['actual', 'diff', 'expected'].map((kind) => `frame-0007.${kind}.png`),
  );
});

describeWith('xmllint', 'JUnit XML', () => {
  test('has a case for each scene, with differences as failures and the rest as errors', () => {
    const find = (path) =>
      execFileSync('xmllint', ['--xpath', `string(${path})`, box.path('out/results.xml')])
        .toString()
        .trim();
    expect(['tests', 'failures', 'errors'].map((count) => find(`//testsuite/@${count}`))).toEqual(['3', '1', '1']);
    expect(find('//testcase[failure]/@name')).toBe(FILE);
    expect(find('//failure/@message')).toBe(`frames 5-9: ${NAME}`);
    expect(find('//failure')).toMatch(/\npicture of frame 7: \d+ pixels differ/);
    expect(find('//testcase[error]/@name')).toBe('new.anim');
  });
});

describeWith('chromium', 'the page', () => {
  test('stands alone, keeps names as text, and has a timeline and working views', async () => {
    renameSync(box.path(result.report), box.path('alone.html'));
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const noise = [];
    page.on('request', (request) => request.isNavigationRequest() || noise.push(request.url()));
    for (const event of ['console', 'pageerror', 'dialog']) page.on(event, (said) => noise.push(String(said)));
    await page.goto(pathToFileURL(box.path('alone.html')).href);

    expect(await page.locator('h1').textContent()).toBe('2 of 3 scenes failed');
    expect(await page.locator('h2').first().textContent()).toBe(FILE);
    expect(await page.locator('.label b').textContent()).toBe(NAME);
    const [lane, bar] = [await page.locator('.lane').boundingBox(), await page.locator('.lane i').boundingBox()];
    expect((bar.x - lane.x) / lane.width).toBeCloseTo(5 / 20);
    expect(bar.width / lane.width).toBeCloseTo(5 / 20);

    const [expected, actual] = ['expected', 'actual'].map((kind) => page.locator(`figure.${kind}`));
    const widths = await page.locator('figure img').evaluateAll((images) => images.map((image) => image.naturalWidth));
    expect(widths).toEqual([96, 96, 96]);
    expect((await actual.boundingBox()).x).toBeGreaterThan((await expected.boundingBox()).x + 200);
    await page.getByRole('button', { name: 'Slider' }).click();
    expect(await actual.boundingBox()).toEqual(await expected.boundingBox());
    await page.getByRole('slider').fill('20');
    expect(await actual.evaluate((figure) => getComputedStyle(figure).clipPath)).toContain('20%');
    await page.getByRole('button', { name: 'Blink' }).click();
    for (const opacity of ['0', '1']) {
      await page.waitForFunction(
        (wanted) => getComputedStyle(document.querySelector('.actual')).opacity === wanted,
        opacity,
      );
    }
    expect(noise).toEqual([]);
  });
});

test("a report is never stale, never replaces a page of the user's, and hides no result if it fails", async () => {
  const own = await withBaselines({ 'dawn.anim': dawn(), 'site/index.html': 'mine' });
  own.write('dawn.anim', dawn({ background: 'black' }));
  const refused = await check(own, '. --report site');
  expect(refused).toMatchObject({
    code: 2,
    files: [{ status: 'differs' }],
    stderr: expect.stringContaining('--report'),
  });
  expect(own.read('site/index.html', 'utf8')).toBe('mine');
  expect((await check(own)).code).toBe(1);
  own.write('dawn.anim', dawn());
  expect((await own.ok('snapshot .')).stdout).not.toContain('Report');
  expect(own.list('__diffs__/dawn')).toEqual([]);
  expect(own.read('__diffs__/index.html', 'utf8')).toContain('Every scene matches');
});

test('--junit replaces only JUnit XML, and leaves no old results behind a run that stops early', async () => {
  const own = await withBaselines({ 'a.anim': anim(), 'b.anim': anim() });
  const { code, stderr } = await own.run('snapshot --junit a.anim b.anim');
  expect([code, stderr, own.read('a.anim', 'utf8')]).toEqual([2, expect.stringContaining('not JUnit XML'), anim()]);
  await own.ok('snapshot . --junit results.xml');
  expect(own.list()).toContain('results.xml');
  expect((await own.run('snapshot none/*.anim --junit results.xml')).stderr).toContain('there is no .anim file');
  expect(own.list()).not.toContain('results.xml');
});
