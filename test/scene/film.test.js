import { describe, expect, it } from 'vitest';
import { inspect } from '../../dist/index.js';
import { anim, repo, sandbox } from '../support/cli.js';

const FILM = repo('fixtures/orchard.anim');
const at = (frame) => inspect(FILM, { strict: true, frame });
const thing = ({ things }, wanted) => things.find(({ name }) => name === wanted);

describe('the film', () => {
  it('is 30 seconds of 720p, and ends with both crops in the basket', async () => {
    const [ripe, end] = await Promise.all([at('19.5s'), at('26s')]);
    expect(end).toMatchObject({ width: 1280, height: 720, frames: 900, fps: 30, warnings: [] });
    expect(end.keyframeLocations).toBeGreaterThanOrEqual(30);
    expect(ripe.trees.map(({ fruit }) => fruit > 0)).toEqual([true, true]);
    expect(end.baskets[0].fruit).toBe(ripe.trees[0].fruit + ripe.trees[1].fruit);
  });

  it('hands the can over where the two hands meet', async () => {
    const [before, after] = await Promise.all([at('251'), at('260')]);
    const [can, hand] = [thing(before, 'Can'), before.parts['Sparty:Left Hand']];
    expect(can.holder).toBe('Harold:Right Hand');
    expect(Math.hypot(can.x - hand.x, can.y - hand.y)).toBeLessThan(4);
    expect(thing(after, 'Can').holder).toBe('Sparty:Left Hand');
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
