import { expect, test } from 'vitest';
import { render } from '../../dist/index.js';
import { channel, codes, inkOf, samePixels, scene } from '../scene/scenes.js';
import { renderIn } from '../support/api.js';
import { distance, readPicture, solidPng } from '../support/pictures.js';

const [WHITE, BLACK, RED, LIME, BLUE] = [
  [255, 255, 255],
  [0, 0, 0],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';
const STAGE = { width: 100, height: 100 };

const svg = (content, size = 'width="100" height="100"') => `<svg ${XMLNS} ${size}>${content}</svg>`;
const rect = (more = '') => `<rect width="100" height="100" ${more}/>`;
const pngUrl = (color) => `data:image/png;base64,${solidPng(color).toString('base64')}`;
const showing = (art, files = {}, more = '') =>
  scene(`<prop image="art.svg" width="100"/>${more}`, STAGE, { 'art.svg': art, ...files });

function expectColor(picture, [x, y], color) {
  const found = picture.at(x, y).slice(0, 3);
  expect(distance(found, color), `pixel (${x}, ${y}) is ${found}`).toBeLessThanOrEqual(8);
}

test.each([
  [
    'a blend mode',
    svg(`${rect('fill="#ffe000"')}${rect('fill="#00c0ff" style="mix-blend-mode:multiply"')}`),
    [0, 168, 0],
  ],
  ['a stroke width in CSS', svg('<path d="M10 58H90" style="stroke:#000;stroke-width:20"/>'), BLACK],
  [
    'a pattern of an image',
    svg(
      `<pattern id="p" width="1" height="1"><image width="100" height="100" href="${pngUrl('lime')}"/></pattern>${rect('fill="url(#p)"')}`,
    ),
    LIME,
  ],
  [
    "a marker in its line's colour",
    svg(
      '<marker id="m" overflow="visible"><circle r="20" fill="context-stroke"/></marker><path d="M0 40H50" stroke="lime" marker-end="url(#m)"/>',
    ),
    LIME,
  ],
  ['a filter', svg(`<filter id="f"><feFlood flood-color="lime"/></filter>${rect('filter="url(#f)"')}`), LIME],
  [
    'a mask by alpha',
    svg(`<mask id="m" style="mask-type:alpha">${rect()}</mask>${rect('fill="lime" mask="url(#m)"')}`),
    LIME,
  ],
  ['a translucent shape off the page', svg(`${rect('fill="lime"')}${rect('x="900" opacity="0.5"')}`), LIME],
  ['an important rule', svg(`<style>rect { fill: lime !important }</style>${rect('style="fill:red"')}`), LIME],
  [
    'rules of unlike specificity',
    svg(`<style>#a { fill: lime } svg .b.c { fill: red }</style>${rect('id="a" class="b c"')}`),
    LIME,
  ],
  ['structural selectors', svg(`<style>:root > rect:nth-of-type(2) { fill: lime }</style>${rect()}${rect()}`), LIME],
  [
    'a rule beside one that is not understood',
    svg(`<style>a:odd { fill: red } rect { fill: lime }</style>${rect()}`),
    LIME,
  ],
  [
    'media queries',
    svg(
      `<style>@media screen { rect { fill: lime } } @media (prefers-color-scheme: dark) { rect { fill: red } }</style>${rect()}`,
    ),
    LIME,
  ],
  ['a variable', svg(`<style>svg { --a: var(--b); --b: lime }</style>${rect('fill="var(--a, red)"')}`), LIME],
  ["a variable's fallback", svg(rect('fill="var(--fill-0, rgb(0, 255, 0))"')), LIME],
  ['a wide-gamut colour after a plain one', svg(rect('style="fill:#0f0;fill:color(display-p3 0 1 0)"')), LIME],
  ['a colour for each scheme', svg(rect('style="fill:light-dark(rgb(0, 255, 0), var(--dark, #121212))"')), LIME],
  ['a colour with a slash', svg(rect('fill="rgb(0 0 0 / 50%)"')), [128, 128, 128]],
  [
    'geometry and a transform in CSS',
    svg('<circle fill="lime" style="r:9px;transform:translateX(50px) translateY(50px)"/>'),
    LIME,
  ],
  ['a background', svg('', 'width="100" height="100" style="background-color: lime"'), LIME],
  [
    'a prefixed root',
    '<s:svg xmlns:s="http://www.w3.org/2000/svg" width="9" height="9"><s:rect width="9" height="9" fill="#00f"/></s:svg>',
    BLUE,
  ],
  [
    'no namespace',
    `<svg width="100" height="100"><defs>${rect('id="a" fill="lime"')}</defs><use xlink:href="#a" sodipodi:x="1"/></svg>`,
    LIME,
  ],
  [
    "Illustrator's entities",
    `<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:lime;">]><svg xmlns="&ns;" viewBox="0 0 100 100">${rect('style="&st0;"')}</svg>`,
    LIME,
  ],
  ['UTF-16', Buffer.from(`\ufeff${svg(rect('fill="lime"'))}`, 'utf16le'), LIME],
  [
    'Latin-1',
    Buffer.from(
      `<?xml version="1.0" encoding="ISO-8859-1"?>${svg(`<style>.é { fill: lime }</style>${rect('class="&#233;"')}`)}`,
      'latin1',
    ),
    LIME,
  ],
])('an SVG with %s is drawn as a browser draws it, with no warning', async (_, art, color) => {
  expectColor(await showing(art).picture(0, { strict: true }), [50, 50], color);
});

test.each([
  ['viewBox="0 0 24 12"', 24, 12],
  ['width="100%" height="100%" viewBox="0,0,24,12"', 24, 12],
  ['width="48" viewBox="0 0 24 12"', 48, 24],
  ['height="2em" viewBox="0 0 24 12"', 64, 32],
  ['width="25.4mm" height="36pt" viewBox="0 0 2540 1270"', 96, 48],
  ['style="width: 60px; height: 30px" viewBox="0 0 24 12"', 60, 30],
  ['viewBox="0 0 21000 10500"', 512, 256],
])('an SVG with %s is %d by %d pixels', async (size, right, bottom) => {
  const art = svg('<rect width="100%" height="100%" fill="red"/>', size);
  const movie = scene(
    '<prop image="art.svg" x="0" y="0" pivot-x="0" pivot-y="0"/>',
    { width: 600 },
    { 'art.svg': art },
  );
  expect(inkOf(await movie.picture(0, { strict: true }))).toMatchObject({ left: 0, top: 0, right, bottom });
});

test('an SVG of a fractional size fills its box, and one with only a viewBox is scaled', async () => {
  const fractional = svg('<rect width="20.6" height="20.6" fill="#00f"/>', 'width="20.6" height="20.6"');
  expectColor(await showing(fractional).picture(), [98, 50], BLUE);
  const boxed = svg(
    '<rect width="24" height="24" fill="#00f"/><rect x="6" y="6" width="12" height="12" fill="#f00"/>',
    'viewBox="0 0 24 24"',
  );
  const picture = await showing(boxed).picture();
  expectColor(picture, [27, 27], RED);
  expectColor(picture, [80, 80], BLUE);
});

test('an SVG under a close camera stays sharp, across the seams of its tiles too', async () => {
  const art = svg(
    `<g opacity="0.999">${rect('fill="blue"')}<path d="M0 0H50.5V100H0z" fill="red" opacity="0.999"/></g>`,
  );
  // The raster is 4,096 px a side, so four tiles meet in the middle of the picture.
  const picture = await scene('<prop image="art.svg" scale="40.96"/>', STAGE, { 'art.svg': art }).picture();
  // The edge is half a unit, or 20.48 px, right of the middle.
  expect(inkOf(picture)).toMatchObject({ left: 0, top: 0, right: 70, bottom: 100, count: 7000 });
  expectColor(picture, [72, 50], BLUE);
});

test('an image that an SVG links to is drawn, and a change to it is seen by the cache and by snapshots', async () => {
  const movie = showing(svg('<image width="100" height="100" href="my%20photos/a.png"/>'), {
    'my photos/a.png': solidPng('lime'),
  });
  const { box } = movie;
  expectColor(await movie.picture(0, { strict: true }), [50, 50], LIME);
  await box.ok('snapshot movie.anim --update');
  await renderIn(box, 'movie.anim', 'a.mp4', { frames: '0-3' });
  box.write('my photos/a.png', solidPng('blue'));
  expect(await renderIn(box, 'movie.anim', 'a.mp4', { frames: '0-3' })).toMatchObject({ cachedFrames: 0 });
  const { stdout } = await box.run('snapshot movie.anim --json --no-report');
  expect(JSON.parse(stdout).files[0].changes).toHaveLength(1);
});

test("an SVG's text is in the bundled font, where a title would have it", async () => {
  const art = svg('<text x="10" y="70" font-size="60" font-family="sans-serif" fill="red">Hi</text>');
  const { left, right, top, bottom } = inkOf(await showing(art).picture(0, { strict: true }));
  const title = inkOf(await scene('<title text="Hi" size="60" color="red" align="left" x="10"/>', STAGE).picture());
  expect(distance([left, right, bottom - top], [title.left, title.right, title.bottom - title.top])).toBeLessThan(2);
});

test.each([
  [rect('stroke="red" vector-effect="non-scaling-stroke"'), 'not-drawn', 'non-scaling stroke'],
  ['<flowRoot><flowPara>Hi</flowPara></flowRoot>', 'not-drawn', 'flowed text'],
  ['<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>', 'not-drawn', 'HTML'],
  ['<circle r="9"><animate attributeName="r" to="20" dur="1s"/></circle>', 'not-drawn', 'animated'],
  [rect('fill="oklch(70% 0.2 140)"'), 'not-drawn', 'oklch'],
  [rect('style="clip-path: circle(9px)"'), 'not-drawn', 'CSS shape'],
  ['<text y="9" style="font: 9px Georgia, serif">Hi</text>', 'system-font', '"Georgia"'],
  ['<text><tspan/> <tspan><![CDATA[日本]]></tspan></text>', 'missing-glyph', '"日本"'],
  ['<use id="a>b" href="other.svg#a"/>', 'linked-image', 'not drawn'],
  ['<image width="9" height="9" xlink:href="photo.png"/>', 'linked-image', 'no such file'],
  ['<image width="9" height="9" href="https://example.invalid/a.png"/>', 'linked-image', 'downloads nothing'],
  ['<image width="9" height="9" href="art.svg"/>', 'linked-image', 'one step'],
])('an SVG that holds %s gets one warning, where it is first used', async (content, code, words) => {
  const { errors, warnings } = await showing(svg(content), {}, '\n<prop image="art.svg"/>').problems();
  expect(errors).toEqual([]);
  expect(warnings).toMatchObject([{ code, line: 2, column: 7, message: expect.stringContaining(words) }]);
});

test.each([
  '<image href="data:image/png;base64,"/><use href="#a"/>',
  '<!-- <text font-family="Georgia">Hi</text> --><desc><![CDATA[was <text> once]]></desc>',
  '<text x="1" font-family="Georgia"> <tspan/> </text><text/><title>A</title>',
  '<metadata id="m"><text font-family="Georgia">Hi</text></metadata>',
  '<g style="display:none"><image href="gone.png"/><flowRoot>Hi</flowRoot></g>',
  '<text font-family="Georgia, Nunito-Bold">Hi</text>',
])('an SVG that holds %s gets no warning', async (content) => {
  expect(await showing(svg(content)).problems()).toMatchObject({ errors: [], warnings: [] });
});

test.each([
  ['cut short', svg(rect()).slice(0, -9), 'truncated'],
  ['malformed', svg('\n\n<g><rect></g>'), 'not well-formed XML on line 3'],
  ['compressed', Buffer.from('1f8b0800', 'hex'), 'SVGZ'],
  ['of no width', svg('', 'width="0" height="9"'), 'no width'],
  [
    'a bomb of entities',
    `<!DOCTYPE svg [<!ENTITY a0 "x">${Array.from({ length: 12 }, (_, n) => `<!ENTITY a${n + 1} "${`&a${n};`.repeat(10)}">`).join('')}]>${svg('&a12;')}`,
    'entities expand',
  ],
])('an SVG that is %s is an error that says so', async (_, art, words) => {
  const { errors } = await showing(art).problems();
  expect(codes(errors)).toEqual(['bad-image']);
  expect(errors[0].message).toContain(words);
});

test("a user's SVG that takes a bundled name is drawn as faithfully", async () => {
  const files = { 'art/mug.svg': svg('<rect width="9" height="9" fill="var(--a, lime)"/>', 'viewBox="0 0 9 9"') };
  const movie = scene('<prop image="mug" width="100" pivot-x="50" pivot-y="50"/>', STAGE, files);
  expectColor(await movie.picture(0, { images: movie.box.path('art') }), [90, 90], LIME);
});

test('a frame written as SVG needs neither the linked files nor the fonts of the SVGs in it', async () => {
  const files = {
    'art.svg': svg('<image width="100" height="50" preserveAspectRatio="none" href="a.png"/>', 'viewBox="0 0 100 100"'),
    'words.svg': svg('<text x="40" y="99" font-size="60" fill="red">I</text>'),
    'a.png': solidPng('lime'),
  };
  const movie = scene('<prop image="art.svg"/><prop image="words.svg"/>', STAGE, files);
  await render(movie.file, { output: movie.box.path('out/frame.svg') });
  const again = scene('<prop image="frame.svg"/>', STAGE, { 'frame.svg': movie.box.read('out/frame.svg') });
  const picture = await again.picture(0, { strict: true });
  expectColor(picture, [50, 20], LIME);
  expectColor(picture, [90, 80], WHITE);
  const [ink, wanted] = [inkOf(picture), inkOf(await movie.picture())];
  expect(distance([ink.left, ink.top, ink.right], [wanted.left, wanted.top, wanted.right])).toBeLessThan(2);
});

test('a frame is the same whichever frames were painted before it', async () => {
  const art = svg('<circle cx="50" cy="50" r="40" fill="red" stroke="blue"/>');
  const movie = showing(art, {}, channel('camera:zoom', { 0: 0.5, 9: 3 }));
  await renderIn(movie.box, 'movie.anim', 'all/', { frames: '0-9' });
  expect(samePixels(await readPicture(movie.box.path('all/frame-0007.png')), await movie.picture(7))).toBe(true);
});
