import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHANNELS } from '../../scripts/reference/channels.js';
import { referencePage } from '../../scripts/reference/page.js';
import { schema } from '../../scripts/reference/schema.js';
import { anim, repo, sandbox, start } from '../support/cli.js';
import { describeWith } from '../support/programs.js';
import { channel, scene } from './scenes.js';

test.each([
  ['docs/reference.md', referencePage],
  ['schema/anim.xsd', schema],
])('%s is as "npm run docs" writes it', (file, write) => {
  expect(readFileSync(repo(file), 'utf8').replaceAll('\r\n', '\n')).toBe(write());
});

test('each channel of the reference plays with the keyframes it lists', async () => {
  const owners = [
    [/:text$/, 'Actor'],
    [/:(fill|stroke.*|draw|width|height|radius)$/, 'Rect'],
    [/:(size|color|outline)$/, 'Title'],
    [/:season$/, 'Tree'],
  ];
  const channels = CHANNELS.map(([name, { keyframe: attributes }]) => {
    const sample = ({ type }) =>
      /image|holder/.test(name)
        ? ''
        : ['1', 'red', 'none', ...(type.choices ?? [])].find((text) => type.parse(text, 30) !== undefined);
    const keyframe = Object.fromEntries(Object.entries(attributes).map(([key, spec]) => [key, sample(spec)]));
    const [, owner = 'Thing'] = owners.find(([pattern]) => pattern.test(name)) ?? [];
    return channel(name.replace('Thing', owner), { 0: keyframe });
  });
  const things =
    '<prop name="Thing" image="mug" along="Rect"/><rect/><title/><tree/><actor><part name="Part"/></actor>';
  expect(await scene(things + channels.join('')).problems()).toMatchObject({ errors: [], warnings: [] });
});

describeWith('xmllint', 'the schema', () => {
  const validate = (...files) => start('xmllint', ['--noout', '--schema', repo('schema/anim.xsd'), ...files]).ended;

  test('accepts every fixture, and a file that names the schema', async () => {
    const scenes = ['fixtures', 'library', 'test/scene/files'].flatMap((folder) =>
      readdirSync(repo(folder)).flatMap((file) => (file.endsWith('.anim') ? repo(`${folder}/${file}`) : [])),
    );
    const root = { 'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance', 'xsi:noNamespaceSchemaLocation': 'a.xsd' };
    const named = scene(
      '<basket>\n</basket><param name="n" default="1"/><prop image="mug" x="{n}0" mirror="{n}"/>',
      root,
    );
    const { code, stderr } = await validate(named.file, ...scenes);
    expect(code, stderr).toBe(0);
    expect((await named.at()).warnings).toEqual([]);
  });

  test.each([
    ['<tre/>', 'tre'],
    ['<tree sead="1"/>', 'sead'],
    ['<species name="a" from="oak"/>', 'oak'],
    ['<tree x="1,5"/>', '1,5'],
    ['<prop/>', 'image'],
    ['<channel name="wind"><keyframe frame="0" ease="bouncy"/></channel>', 'bouncy'],
  ])('refuses %s', async (body, culprit) => {
    const { code, stderr } = await validate(sandbox().write('wrong.anim', anim(body)));
    expect([code, stderr]).toEqual([3, expect.stringContaining(`'${culprit}'`)]);
  });
});
