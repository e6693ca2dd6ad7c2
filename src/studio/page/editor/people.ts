import type { Changes } from '../../../document/index.js';
import { addElement } from '../../../edit/index.js';
import { traitsOf } from '../../../people/index.js';
import { chooseSeed } from '../lab/seed-dialog.js';
import type { Supplies } from '../link/supplies.js';
import { draftOf, still } from '../picture/stills.js';

/** In pixels of the page. */
const [WIDTH, HEIGHT] = [110, 180];
const PORTRAIT = { rig: 'person', x: WIDTH / 2, y: HEIGHT - 8, scale: 0.48 };
const CHILD_PITCH = 1.3;

/** Offers people to choose from by eye. `looks` are attributes that they all have. */
export function choosePerson(supplies: Supplies, looks: Changes, current: number, use: (seed: number) => void) {
  const empty = draftOf(`<anim version="1" width="${WIDTH}" height="${HEIGHT}" background="#0000"/>`, supplies);
  const paint = (seed: number) =>
    still(addElement(empty, 'actor', { ...looks, ...PORTRAIT, seed }).stage.at(0), supplies, devicePixelRatio);
  return chooseSeed('Choose a person', { kind: 'people', current, paint, use });
}

/** A voice that suits the person whom a seed names, as a first offer. */
export function voiceFor(seed: number): Changes {
  const { age, lashes } = traitsOf(seed, {});
  if (age === 'child') return { voice: 'alto', pitch: CHILD_PITCH };
  return { voice: lashes ? 'alto' : age === 'elder' ? 'baritone' : 'tenor' };
}
