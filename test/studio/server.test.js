import { createHash } from 'node:crypto';
import { request } from 'node:http';
import { Server } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { studio } from '../../dist/index.js';
import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';

const SCENE = anim('<prop image="art/mine.png"/>');

/** A studio for a scene beside a file that it does not name. `ask` is a request as the page would make it. */
async function serve() {
  const box = sandbox({ 'movie.anim': SCENE, 'art/mine.png': solidPng('red'), 'diary.txt': 'private' });
  const { url, close } = await studio(box.path('movie.anim'), { port: 0 });
  onTestFinished(close);
  const { port, hash } = new URL(url);
  const ask = (line, headers = {}, body = undefined) =>
    new Promise((resolve, reject) => {
      const [method, path] = line.split(' ');
      const options = {
        host: '127.0.0.1',
        port,
        method,
        path,
        headers: { 'x-appleseed-token': hash.slice(1), ...headers },
      };
      const hear = async (response) =>
        resolve({
          status: response.statusCode,
          headers: response.headers,
          body: Buffer.concat(await response.toArray()),
        });
      request(options, hear).on('error', reject).end(body);
    });
  return { box, port, hash, ask, state: JSON.parse((await ask('GET /api/state')).body) };
}

test('it listens on 127.0.0.1 alone, with a new token for each run', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen');
  onTestFinished(() => listen.mockRestore());
  const [one, other] = [await serve(), await serve()];
  expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(['127.0.0.1', '127.0.0.1']);
  expect(one.hash).toMatch(/^#[\da-f]{32}$/);
  expect(one.hash).not.toBe(other.hash);
});

test('a wrong Host, Origin or token can neither read nor write', async () => {
  const { box, port, ask, state } = await serve();
  const save = `PUT /api/scene?over=${state.scene.onDisk}`;
  const refusals = [
    [{ host: `studio.example:${port}` }, 403],
    [{ origin: 'http://studio.example' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'x-appleseed-token': '' }, 401],
    [{ 'x-appleseed-token': '0'.repeat(32) }, 401],
  ];
  for (const [headers, status] of refusals) {
    expect(await ask('GET /api/state', headers)).toMatchObject({ status });
    expect(await ask(save, headers, anim())).toMatchObject({ status });
    expect(await ask('POST /api/export?name=out.png&frame=0', headers, anim())).toMatchObject({ status });
  }
  expect(box.read('movie.anim', 'utf8')).toBe(SCENE);
  expect(await ask(save, { origin: `http://127.0.0.1:${port}` }, anim())).toMatchObject({ status: 200 });
  expect(await ask(save, {}, SCENE)).toMatchObject({ status: 409 });
  expect(box.read('movie.anim', 'utf8')).toBe(anim());
  expect(box.list()).toEqual(['art', 'diary.txt', 'movie.anim']);
});

test('it serves its page and the files that the scene names, and no others', async () => {
  const { box, ask, state } = await serve();
  expect((await ask('GET /')).headers['content-security-policy']).toContain("default-src 'none'");
  const own = state.files.contents.filter(([file]) => file.startsWith(box.dir));
  expect(own.map(([file]) => file)).toEqual([box.path('movie.anim'), box.path('art/mine.png')]);
  expect((await ask('POST /api/files', {}, own[1][1])).body.subarray(4)).toEqual(box.read('art/mine.png'));
  const diary = createHash('sha256').update('private').digest('hex');
  for (const name of ['diary.txt', box.path('diary.txt'), diary]) {
    expect(await ask('POST /api/files', {}, name)).toMatchObject({ status: 404 });
  }
  for (const path of ['/diary.txt', '/movie.anim', '/../package.json']) {
    expect(await ask(`GET ${path}`)).toMatchObject({ status: 404 });
  }
});

test('an export goes beside the scene, under a plain name', async () => {
  const { box, ask } = await serve();
  for (const name of ['../out.png', 'art/mine.png', 'movie.anim', 'f-%2504d.png', '.png']) {
    expect(await ask(`POST /api/export?name=${name}&frame=0&replace`, {}, SCENE)).toMatchObject({ status: 400 });
  }
  const { body } = await ask('POST /api/export?name=out.png&frame=0', {}, SCENE);
  expect(JSON.parse(`${body}`.trim().split('\n').at(-1))).toEqual({ type: 'finished', path: box.path('out.png') });
  expect(box.list()).toEqual(['art', 'diary.txt', 'movie.anim', 'out.png']);
});

test('the command says what is wrong with a missing file or a port', async () => {
  const { box, port } = await serve();
  const cases = [
    ['nothing.anim', 'nothing.anim: error: cannot read the scene'],
    [`movie.anim --port ${port}`, `port ${port} is in use`],
    ['--port 70000', 'from 0 to 65,535'],
    ['--cast movie.anim', 'the tree lab has none'],
  ];
  for (const [args, message] of cases) {
    expect(await box.run(`studio --no-open ${args}`)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
});

test('an imported file goes beside the scene under a plain, free name, unless a scene could not use it', async () => {
  const { box, ask } = await serve();
  const put = (name, body) => ask(`POST /api/import?${new URLSearchParams({ name })}`, {}, body);
  const nameOf = async (name, color) => JSON.parse((await put(name, solidPng(color))).body).name;
  expect(await nameOf('../art/{a}#1.png', 'red')).toBe('-a--1.png');
  expect([await nameOf('Sun.png', 'red'), await nameOf('sun.png', 'blue'), await nameOf('Sun.png', 'red')]).toEqual([
    'Sun.png',
    'sun-2.png',
    'Sun.png',
  ]);
  expect(await put('movie.anim', anim())).toMatchObject({ status: 400 });
  expect(await put('broken.png', 'not a picture')).toMatchObject({ status: 400 });
  expect(await ask('POST /api/import?name=other.png', { 'x-appleseed-token': '' }, solidPng('red'))).toMatchObject({
    status: 401,
  });
  expect(box.list()).toEqual(['-a--1.png', 'Sun.png', 'art', 'diary.txt', 'movie.anim', 'sun-2.png']);
  expect(await ask('POST /api/import-again?name=Sun.png&fingerprint=0')).toMatchObject({ status: 404 });
});
