import { TREE_DEFAULTS, treeScene } from '../../../load/index.js';
import { seedValue } from '../../../schema/index.js';
import type { SpeciesOptions } from '../../../treelib/index.js';
import type { Supplies } from '../link/supplies.js';
import { draftOf, paintWhenSeen, still } from '../picture/stills.js';
import { button } from '../ui/buttons.js';
import { openDialog } from '../ui/dialog.js';
import { h, withAttributes, withChildren } from '../ui/dom.js';
import { buttonRow, parsed, row, textField } from '../ui/fields.js';
import { attempt } from '../ui/notices.js';

const THUMBNAIL = { width: 168, height: 132 };
const PAGE_SEEDS = 12;
const SEEDS = 2 ** 32;
/** A rolled seed is short enough to remember. */
const ROLLED_SEEDS = 100_000;

export const rollSeed = (): number => Math.floor(Math.random() * ROLLED_SEEDS);

/** Offers a seed to type, one to roll, and the trees of a run of seeds to pick from. */
export function openSeedDialog(
  supplies: Supplies,
  species: string | SpeciesOptions,
  current: number,
  use: (seed: number) => void,
): void {
  let [seed, first] = [current, current];
  let typed = String(current);
  const show = (chosen: number) => {
    [seed, typed] = [chosen, String(chosen)];
    if (seed < first || seed >= first + PAGE_SEEDS) first = seed;
  };
  const type = (text: string) => {
    typed = text;
    const value = seedValue.parse(text.trim(), 0);
    if (value !== undefined) show(value);
  };
  const turnPage = (way: number) => () => {
    first = Math.max(0, first + way * PAGE_SEEDS) % SEEDS;
  };
  const paint = (shown: number) => {
    const { stage } = draftOf(treeScene({ ...TREE_DEFAULTS, species, seed: shown }, THUMBNAIL), supplies);
    return still(stage.at(TREE_DEFAULTS.frame), supplies, devicePixelRatio);
  };

  openDialog('Choose a seed', (close) => {
    const finish = () => {
      use(parsed('The seed', typed, seedValue));
      close();
    };
    const tile = (shown: number) => {
      const picture = paintWhenSeen(h('span', { class: 'thumb' }), () => paint(shown));
      const element = h(
        'button',
        { type: 'button', class: 'tile', 'aria-label': `Seed ${shown}` },
        picture,
        `${shown}`,
      );
      element.addEventListener('click', () => attempt(() => show(shown)));
      element.addEventListener('dblclick', () => attempt(finish));
      return withAttributes(element, () => ({ 'aria-pressed': String(shown === seed) }));
    };
    const tiles = withChildren(
      h('div', { class: 'seeds' }),
      () => [first],
      () => Array.from({ length: PAGE_SEEDS }, (_, index) => tile((first + index) % SEEDS)),
    );
    return [
      row(
        'Seed',
        textField({ label: 'Seed', get: () => typed, set: type }, { step: 1 }),
        button('Roll', () => show(rollSeed()), { icon: 'dice' }),
        button('Lower seeds', turnPage(-1), { icon: 'back', isBare: true, isEnabled: () => first > 0 }),
        button('Higher seeds', turnPage(1), { icon: 'forward', isBare: true }),
      ),
      tiles,
      buttonRow(button('Cancel', close), button('Use this seed', finish, { kind: 'primary' })),
    ];
  });
}
