import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inspect } from '../../dist/index.js';
import { anim, repo, sandbox } from '../support/cli.js';

const FILM = repo('fixtures/orchard.anim');
const at = (frame) => inspect(FILM, { strict: true, frame });
const thing = ({ things }, wanted) => things.find(({ name }) => name === wanted);

describe('the film', () => {
  it('is 30 seconds in under 120 lines, with two trees that start apart, and a harvest', async () => {
    const end = await at('29s');
    expect(end).toMatchObject({ width: 1280, height: 720, frames: 900, fps: 30, warnings: [] });
    const lines = readFileSync(FILM, 'utf8').split('\n');
    expect(lines.length).toBeLessThan(120);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(125);
    expect(new Set(end.steps.flatMap(({ start, end }) => [start, end])).size).toBeGreaterThanOrEqual(30);
    expect(end.trees[1].start - end.trees[0].start).toBeGreaterThan(300);
    const ripe = await at(String(end.steps.find(({ kind }) => kind === 'harvest').start));
    expect(ripe.trees[1].fruit).toBeGreaterThan(20);
    expect(end.baskets[0].fruit).toBe(ripe.trees[1].fruit);
    expect(thing(end, 'Prize').holder).toMatch(/^Mia:/);
  });
});

describe("an actor's own joint in a rig", () => {
  const harold = (parts) => sandbox({ 'a.anim': anim(`<actor name="H" rig="harold">${parts}</actor>`) });

  it('carries a part that the rig declared before it', async () => {
    const { parts } = await harold(`<part name="Elbow" parent="Left Arm" y="48" rotation="90deg"/>
      <part name="Left Hand" parent="Elbow" y="40"/>`).json('inspect a.anim');
    expect(parts['H:Left Hand']).toMatchObject({ x: parts['H:Elbow'].x + 40, y: parts['H:Elbow'].y });
  });

  it.each(['Left Arm', 'Left Hand'])('cannot make the arm hang from %s', async (parent) => {
    const { code, stdout, stderr } = await harold(`<part name="Left Arm" parent="${parent}"/>`).run('check a.anim');
    expect(code).toBe(2);
    expect(stdout + stderr).toContain('"Left Arm" cannot hang from itself or from one of its own parts');
  });
});
