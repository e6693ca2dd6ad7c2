import { describe, expect, it } from 'vitest';
import { anim, sandbox } from '../support/cli.js';

const RACE = `<race name="Derby" x="48" y="62" scale="0.1">
  <map>
    A..#
    ...*
  </map>
  <start frame="0"/>
  <move frame="2" car="A" direction="right"/>
</race>`;

describe('an attraction on the command line', () => {
  it('is inspected, with a race course printed as text', async () => {
    const { stdout } = await sandbox({ 'race.anim': anim(RACE) }).ok('inspect race.anim --frame 5');
    expect(stdout).toContain('Derby: race at 48, 62, scale 0.1, status "started"');
    expect(stdout).toContain('name A, row 0, column 2, fuel 28\n    course:\n      ..A#\n      ...*');
  });

  it('shows the same picture at the same moment at any --fps', async () => {
    const box = sandbox({ 'race.anim': anim(RACE) });
    await Promise.all([
      box.ok('render race.anim -o own/ --no-cache'),
      box.ok('render race.anim -o fast/ --fps 50 --no-cache'),
    ]);
    // Both are 0.2 s in, while the car is on its way.
    expect(box.read('fast/frame-0010.png').equals(box.read('own/frame-0006.png'))).toBe(true);
    expect(box.read('own/frame-0007.png').equals(box.read('own/frame-0006.png'))).toBe(false);
  });
});
