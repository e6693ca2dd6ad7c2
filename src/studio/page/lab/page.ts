import { clamp } from '../../../geometry/index.js';
import { seedValue, thousands } from '../../../schema/index.js';
import { TreeFactory } from '../../../treelib/index.js';
import { seasonName, YEAR } from '../../../treelib/internal.js';
import type { Supplies } from '../link/supplies.js';
import { Screen } from '../picture/screen.js';
import { button, playButton } from '../ui/buttons.js';
import { h, withChildren, withText } from '../ui/dom.js';
import { buttonRow, choiceField, parsed, row, section, slider, textField } from '../ui/fields.js';
import { gap, masthead } from '../ui/masthead.js';
import { tell } from '../ui/notices.js';
import { installShortcuts, type Shortcut } from '../ui/shortcuts.js';
import { LAB_MOVIE, Lab } from './lab.js';
import { ownSpeciesSection } from './own-species.js';
import { openSeedDialog, rollSeed } from './seed-dialog.js';

const WIND_STEP = 0.05;
const SEASON_STEP = 0.05;
/** Of a wind of 1. */
const GALE_MPH = 70;

/** The page when no file is given. */
export function labPage(supplies: Supplies): HTMLElement {
  const lab = new Lab(supplies);
  const screen = new Screen('The tree', () => ({ art: supplies.art, film: lab.stage, frame: lab.player.frame }));
  document.title = 'Tree lab – appleseed';
  return h(
    'div',
    { class: 'lab' },
    masthead(
      'Tree lab',
      gap(),
      installShortcuts(shortcutsOf(lab)),
      button('Save the picture', () => lab.savePicture(), { icon: 'download', kind: 'primary' }),
    ),
    h('main', {}, h('div', { class: 'stage' }, screen.element)),
    sliders(lab),
    panel(lab),
  );
}

function sliders(lab: Lab): HTMLElement {
  const { player } = lab;
  const time = { label: 'Time', get: () => player.frame, set: (frame: number) => player.seek(frame) };
  const wind = { label: 'Wind', get: () => lab.wind, set: (value: number) => Object.assign(lab, { wind: value }) };
  const season = {
    label: 'Season',
    get: () => lab.season,
    set: (value: number) => Object.assign(lab, { season: value }),
  };
  const breeze = () =>
    lab.wind === 0 ? 'calm' : `${Math.round(Math.abs(lab.wind) * GALE_MPH)} mph ${lab.wind < 0 ? '←' : '→'}`;
  return h(
    'section',
    { class: 'sliders', 'aria-label': 'Time and weather' },
    playButton(player),
    row(
      'Time',
      slider(time, 0, LAB_MOVIE.frames, 1),
      withText(h('span', { class: 'clock' }), () => `frame ${player.frame}`),
    ),
    row('Wind', slider(wind, -1, 1, WIND_STEP), withText(h('span', { class: 'clock' }), breeze)),
    row(
      'Season',
      slider(season, 0, YEAR - SEASON_STEP, SEASON_STEP),
      withText(h('span', { class: 'clock' }), () => seasonName(lab.season)),
    ),
  );
}

function panel(lab: Lab): HTMLElement {
  const plant = (seed: number) => lab.plant({ seed });
  const seed = {
    label: 'Seed',
    get: () => lab.seed,
    set: (text: string) => plant(parsed('The seed', text, seedValue)),
  };
  const species = { label: 'Species', get: () => lab.species, set: (name: string) => lab.plant({ species: name }) };
  const count = (caption: string, name: keyof Lab['counts']) =>
    row(
      caption,
      withText(h('span', { 'data-count': name }), () => thousands(lab.counts[name])),
    );
  const words = () => lab.command.flatMap((word, index) => [index > 0 && ' ', h('span', {}, word)]);
  const copy = () => navigator.clipboard.writeText(lab.command.join(' ')).then(() => tell('Copied the command.'));
  return h(
    'aside',
    { class: 'inspector', 'aria-label': 'The tree' },
    h(
      'div',
      { class: 'panel' },
      section(
        'Tree',
        row(
          'Species',
          choiceField(species, () => [...new Set([...TreeFactory.species, ...lab.own.map(({ name }) => name)])]),
        ),
        row('Seed', textField(seed, { step: 1 })),
        buttonRow(
          button('New tree', () => plant(rollSeed()), { icon: 'dice' }),
          button('Choose…', () => openSeedDialog(lab.supplies, lab.chosen, lab.seed, plant), { icon: 'grid' }),
        ),
        count('Limbs', 'limbs'),
        count('Leaves', 'leaves'),
      ),
      section(
        'Fruit',
        count('On the tree', 'fruit'),
        count('Picked', 'picked'),
        buttonRow(
          button('Harvest', () => lab.pick(), { icon: 'basket', isEnabled: () => lab.counts.fruit > 0 }),
          button('Empty basket', () => lab.plant({}), {
            tip: 'Takes the harvest back',
            isEnabled: () => lab.harvest !== undefined,
          }),
        ),
      ),
      ownSpeciesSection(lab),
      section(
        'The command for this picture',
        withChildren(h('code', { class: 'command' }), () => lab.command, words),
        buttonRow(button('Copy the command', copy, { icon: 'copy' })),
      ),
      h(
        'p',
        { class: 'note' },
        'To make a film, run "appleseed new movie.anim" and then "appleseed studio movie.anim".',
      ),
    ),
  );
}

function shortcutsOf(lab: Lab): Shortcut[] {
  const { player } = lab;
  const step = (frames: number) => () => player.seek(player.frame + frames);
  const blow = (way: number) => () =>
    Object.assign(lab, { wind: clamp(Number((lab.wind + way * WIND_STEP).toFixed(2)), -1, 1) });
  return [
    ['Play or pause', { Space: () => player.toggle() }],
    ['Step one frame', { Left: step(-1), Right: step(1) }],
    ['Step one second', { 'Shift+Left': step(-LAB_MOVIE.fps), 'Shift+Right': step(LAB_MOVIE.fps) }],
    ['First or last frame', { Home: step(-LAB_MOVIE.frames), End: step(LAB_MOVIE.frames) }],
    ['Wind to the left or right', { Down: blow(-1), Up: blow(1) }],
    ['New tree', { N: () => lab.plant({ seed: rollSeed() }) }],
    ['Harvest', { H: () => lab.counts.fruit > 0 && lab.pick() }],
    ['Save the picture', { 'Ctrl+S': () => lab.savePicture() }],
  ];
}
