import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { snapshot } from '../../dist/index.js';
import { channel, inkOf, open, samePixels, scene } from '../scene/scenes.js';
import { renderIn } from '../support/api.js';
import { describeWith } from '../support/programs.js';

const SRT = '1\n00:00:00,500 --> 00:00:01,067\nZoë\nagain\n\n2\n00:00:01,000 --> 00:00:02,000\n1 < 2 & so\n';
const subtitled = (content, attributes = '', more = '') =>
  scene(`<subtitles name="S" src="a.srt"${attributes}/>${more}`, {}, { 'a.srt': content });

describe('<subtitles>', () => {
  test.each([
    ['SubRip', SRT],
    ['Windows-1252, with doubled returns', Buffer.from(SRT.replaceAll('\n', '\r\r\n'), 'latin1')],
    ['UTF-16, with no blank lines', Buffer.from(`\ufeff${SRT.replace('\n\n', '\n')}`, 'utf16le')],
    [
      'styles and short times',
      SRT.replace('00:00:00,500', '0:00:00.5').replace('Zoë', '{\\an8}<font color="red"><i>Zoë</i></font>'),
    ],
    [
      'WebVTT',
      'WEBVTT - Title\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nNOTE a\nremark\n\nfirst\n00:00.500 --> 00:01.067 line:0\n' +
        '<v.loud Mia>Zo&#235;</v>\n<00:00.800>again\n\n00:01.000 --> 00:02.000\n1 &lt; 2 &amp; so',
    ],
  ])('shows the cues of %s on their frames, and those that overlap together', async (_, content) => {
    const movie = subtitled(content);
    const texts = await Promise.all(
      [14, 15, 31, 32, 59, 60].map(async (frame) => (await movie.thing('S', frame)).text),
    );
    expect(texts).toEqual(['', 'Zoë\nagain', 'Zoë\nagain\n1 < 2 & so', '1 < 2 & so', '1 < 2 & so', '']);
  });

  test('names each bad cue, and each letter that no font has, by its line', async () => {
    const bad =
      '1\n00:00:01,000 -> 00:00:02,000\nA\n\n2\n00:00:03,000 --> 00:00:02,000\nB\n\n3\nC\n\n4\n00:00:61,000 --> 00:01:09,000\nD\n';
    const movie = subtitled(`${bad}\n5\n00:00:05,000 --> 00:00:06,000\n李\n`);
    const { errors, warnings } = await movie.problems();
    expect(errors.map(({ file, line }) => [file, line])).toEqual(
      [2, 6, 10, 13].map((line) => [movie.box.path('a.srt'), line]),
    );
    expect(errors[1].message).toBe('the cue ends at 2 s, which is not after its start at 3 s');
    expect(warnings).toMatchObject([{ code: 'missing-glyph', line: 17 }]);
  });

  test('refuses hours that no number can hold', async () => {
    const { errors } = await subtitled(`1\n00:00:01,000 --> ${'9'.repeat(25)}:00:02,000\nA\n`).problems();
    expect(errors).toMatchObject([{ code: 'bad-subtitles', line: 2 }]);
  });

  test('looks as a caption does, but in front of what is declared after it', async () => {
    const cover = '<rect width="900" height="900" fill="blue"/>';
    const picture = await subtitled(SRT, ' color="red" size="30"', cover).picture(45);
    expect(inkOf(picture).count).toBeGreaterThan(100);
    expect(
      samePixels(picture, await scene(`${cover}<caption color="red" size="30" text="1 &lt; 2 &amp; so"/>`).picture()),
    ).toBe(true);
  });

  test('in a shot is in front of what is outside the shots', async () => {
    const film =
      '<anim version="1" width="400" height="300"><shot length="2s"><subtitles src="a.srt" color="red" size="30"/></shot>';
    const movie = open(`${film}<rect width="900" height="900" fill="blue"/></anim>`, { 'a.srt': SRT });
    expect(inkOf(await movie.picture(45)).count).toBeGreaterThan(100);
  });

  test("is blamed by a snapshot when its file changes, and is not taken from the video's cache", async () => {
    const { box, file } = subtitled(SRT);
    const render = () => renderIn(box, 'movie.anim', 'a.webp', { frames: '29-31', scale: 0.2 });
    await Promise.all([snapshot(file, { update: true, scale: 0.1 }), render()]);
    box.write('a.srt', SRT.replace('so', 'on'));
    expect((await snapshot(file, { report: false })).files[0].changes).toMatchObject([{ name: 'S' }]);
    expect(await render()).toMatchObject({ frames: 3, cachedFrames: 1 });
  });
});

describe('written subtitles', () => {
  const TRICKY = '<i>a</i> & b --> c';
  const film = () =>
    open(`<anim version="1" width="320" height="180">
      <shot length="2s"><title text="Not said"/><caption start="0.5s" end="1.5s" fade="0.2s" text="One&#10;&#10;two"/></shot>
      <shot length="2s"><actor name="Gus" rig="harold"/>${channel('Gus:text', { 15: { text: TRICKY.replaceAll('<', '&lt;').replace(' & ', ' &amp; ') } })}</shot>
    </anim>`);

  test("hold the captions and bubbles of every shot, in the film's time", async () => {
    const { box } = film();
    expect(await renderIn(box, 'movie.anim', 'a.vtt')).toMatchObject({ format: 'vtt', cues: 2, frames: 120 });
    expect(box.read('a.vtt', 'utf8')).toBe(
      'WEBVTT\n\n00:00:00.500 --> 00:00:01.500\nOne\ntwo\n\n00:00:02.500 --> 00:00:04.000\n<v Gus>&lt;i&gt;a&lt;/i&gt; &amp; b --&gt; c\n\n',
    );
  });

  test('hold each line of a script once, however it is shown, and cut a long one at a stop', async () => {
    const [first, second] = [
      'The apples at the top of the tree are the sweetest.',
      'The birds know that, and so they get there first.',
    ];
    const { box } = open(`<anim version="1"><shot length="1s"/><shot><actor name="Mia" rig="person"/><script>
      <say actor="Mia" length="2s">Look!</say><say length="1s" show="none">Later.</say><say length="8s">${first} ${second}</say>
    </script></shot></anim>`);
    await renderIn(box, 'movie.anim', 'a.vtt');
    const cues = box.read('a.vtt', 'utf8').trim().split('\n\n').slice(1);
    expect(cues.slice(0, 2)).toEqual([
      '00:00:01.000 --> 00:00:03.000\n<v Mia>Look!',
      '00:00:03.000 --> 00:00:04.000\nLater.',
    ]);
    expect(cues.slice(2).join('\n')).toMatch(
      new RegExp(`^00:00:04.000 --> (00:00:0[78]\\S+)\n${first}\n\\1 --> 00:00:12.000\n${second}$`),
    );
  });

  test.each(['srt', 'vtt'])('as %s are read back as they were', async (format) => {
    const { box } = film();
    await renderIn(box, 'movie.anim', `a.${format}`);
    const again = subtitled(box.read(`a.${format}`));
    expect([(await again.thing('S', 15)).text, (await again.thing('S', 75)).text]).toEqual(['One\ntwo', TRICKY]);
  });

  test('are timed for a video of the same frames, and say so if they are empty', async () => {
    const { box } = film();
    await renderIn(box, 'movie.anim', 'a.srt', { frames: '30-59,90-104' });
    expect(box.read('a.srt', 'utf8').match(/^00.*/gm)).toEqual([
      '00:00:00,000 --> 00:00:00,500',
      '00:00:01,000 --> 00:00:01,500',
    ]);
    expect(await renderIn(box, 'movie.anim', 'a.srt', { frames: '0-5' })).toMatchObject({
      cues: 0,
      warnings: [{ code: 'no-effect' }],
    });
  });

  describeWith('ffmpeg', 'as SubRip', () => {
    test('have for ffmpeg the same times, and no markup', async () => {
      const { box } = film();
      await renderIn(box, 'movie.anim', 'a.srt');
      const ass = execFileSync('ffmpeg', ['-v', 'error', '-i', box.path('a.srt'), '-f', 'ass', '-']).toString();
      const cues = [...ass.replaceAll('\u2060', '').matchAll(/^Dialogue: 0,(.*?),(.*?),.*?,0,0,0,,(.*?)\r?$/gm)];
      expect(cues.map((cue) => cue.slice(1))).toEqual([
        ['0:00:00.50', '0:00:01.50', 'One\\Ntwo'],
        ['0:00:02.50', '0:00:04.00', TRICKY],
      ]);
    });
  });
});
