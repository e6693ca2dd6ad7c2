import { expect, test } from 'vitest';
import { anim } from '../support/cli.js';
import { block, codes, scene } from './scenes.js';

const include = (src) => `<include src="${src}"/>`;

test("an included file's things stand where it is named, and its paths are relative to it", async () => {
  const files = {
    'set/props.anim': anim('<prop name="B" image="art/red.svg"/><rig name="dot"><part name="P" x="7"/></rig>'),
    'set/art/red.svg': block('red'),
  };
  const movie = scene(`<actor name="A" rig="dot" x="0"/>${include('set/props.anim')}<actor name="C"/>`, {}, files);
  const { things, parts, width } = await movie.at();
  expect([things.map(({ name }) => name).join(), parts['A:P'].x, width]).toEqual(['A,B,C', 7, 400]);
  expect((await movie.picture()).at(200, 150)).toEqual([255, 0, 0, 255]);
});

test('a file that is reached twice is included once', async () => {
  const files = { 'a.anim': anim(include('c.anim')), 'b.anim': anim(include('./c.anim')), 'c.anim': anim('<basket/>') };
  expect((await scene(include('a.anim') + include('b.anim'), {}, files).at()).baskets).toHaveLength(1);
});

test('a cycle is an error that shows the way round', async () => {
  const movie = scene(include('set/a.anim'), {}, { 'set/a.anim': anim(include('../movie.anim')) });
  const { code, stderr } = await movie.box.run('check movie.anim');
  expect(code).toBe(2);
  expect(stderr).toMatch(/^set.a\.anim:2:10: error: .*movie\.anim includes set.a\.anim includes movie\.anim/);
});

test('a problem in an included file is reported in that file', async () => {
  const movie = scene(include('a.anim') + include('gone.anim'), {}, { 'a.anim': anim('\n<tree seed="x"/>') });
  const { errors } = await movie.problems();
  expect(codes(errors)).toEqual(['bad-scene', 'bad-value']);
  expect(errors[1]).toMatchObject({ file: movie.box.path('a.anim'), line: 3, column: 7 });
});
