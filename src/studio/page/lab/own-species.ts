import { button } from '../ui/buttons.js';
import { h } from '../ui/dom.js';
import { download } from '../ui/download.js';
import { buttonRow, section } from '../ui/fields.js';
import { type Lab, SPECIES_FILE, speciesFile } from './lab.js';

const EXAMPLE = `<species name="bush" axiom="X" angle="25deg" generations="5">
  <rule for="X" to="F[+XL][-XL]FXL"/>
  <rule for="F" to="FF"/>
</species>`;

/** Where a `<species>` is typed, grown and saved. */
export function ownSpeciesSection(lab: Lab): HTMLElement {
  const text = h('textarea', { 'aria-label': 'Your own species', rows: 6, spellcheck: 'false' }, EXAMPLE);
  const save = () => download(SPECIES_FILE, new Blob([speciesFile(lab.declared)], { type: 'application/xml' }));
  return section(
    'A species of your own',
    text,
    buttonRow(
      button('Grow it', () => lab.declare(text.value), { icon: 'sprout' }),
      button(`Save ${SPECIES_FILE}`, save, { icon: 'download', isEnabled: () => lab.own.length > 0 }),
    ),
  );
}
