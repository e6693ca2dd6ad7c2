import { useSignal } from '@preact/signals';
import { TREE_DEFAULTS, treeScene } from '../../../load/index.js';
import { seedValue } from '../../../schema/index.js';
import type { SpeciesOptions } from '../../../treelib/index.js';
import type { Supplies } from '../link/supplies.js';
import { draftOf, still } from '../picture/stills.js';
import { Button, Buttons } from '../ui/buttons.js';
import { Form, openDialog } from '../ui/dialog.js';
import { parsed, Row, TextField } from '../ui/fields.js';
import { attempt } from '../ui/notices.js';
import { Thumbnail } from '../ui/thumbnail.js';

const THUMBNAIL = { width: 168, height: 132 };
const PAGE_SEEDS = 12;
const SEEDS = 2 ** 32;
/** A rolled seed is short enough to remember. */
const ROLLED_SEEDS = 100_000;

export const rollSeed = (): number => Math.floor(Math.random() * ROLLED_SEEDS);

interface SeedChoice {
  /** What a seed grows into. The style sheet shapes the thumbnails by it. */
  readonly kind: 'trees' | 'people';
  readonly current: number;
  readonly paint: (seed: number) => Promise<HTMLCanvasElement>;
  readonly use: (seed: number) => void;
}

/** Offers a seed to type, one to roll, and the pictures of a run of seeds to pick from. */
export const chooseSeed = (title: string, choice: SeedChoice): Promise<void> =>
  openDialog(title, (close) => <SeedForm {...choice} close={close} />);

export function chooseTree(
  supplies: Supplies,
  species: string | SpeciesOptions,
  current: number,
  use: SeedChoice['use'],
) {
  const paint = (seed: number) => {
    const { stage } = draftOf(treeScene({ ...TREE_DEFAULTS, species, seed }, THUMBNAIL), supplies);
    return still(stage.at(TREE_DEFAULTS.frame), supplies, devicePixelRatio);
  };
  return chooseSeed('Choose a seed', { kind: 'trees', current, paint, use });
}

function SeedForm({ kind, current, paint, use, close }: SeedChoice & { close: () => void }) {
  const typed = useSignal(String(current));
  const first = useSignal(current);
  const type = (text: string) => {
    typed.value = text.trim();
    const seed = seedValue.parse(typed.value, 0) ?? first.value;
    if (seed < first.value || seed >= first.value + PAGE_SEEDS) first.value = seed;
  };
  const turnPage = (way: number) => () => {
    first.value = Math.max(0, first.value + way * PAGE_SEEDS) % SEEDS;
  };
  const finish = () => {
    use(parsed('The seed', typed.value, seedValue));
    close();
  };
  const seeds = Array.from({ length: PAGE_SEEDS }, (_, index) => (first.value + index) % SEEDS);
  return (
    <Form submit={finish}>
      <Row caption="Seed">
        <TextField label="Seed" value={typed.value} set={type} step={1} />
        <Button label="Roll" act={() => type(`${rollSeed()}`)} icon="dice" />
        <Button label="Lower seeds" act={turnPage(-1)} icon="back" isBare isEnabled={first.value > 0} />
        <Button label="Higher seeds" act={turnPage(1)} icon="forward" isBare />
      </Row>
      <div class={`seeds ${kind}`}>
        {seeds.map((seed) => (
          <button
            key={seed}
            type="button"
            class="tile"
            aria-label={`Seed ${seed}`}
            aria-pressed={`${seed}` === typed.value}
            onClick={() => type(`${seed}`)}
            onKeyDown={({ key }) => key === 'Enter' && `${seed}` === typed.value && attempt(finish)}
            onDblClick={() => attempt(finish)}
          >
            <Thumbnail paint={() => paint(seed)} />
            {seed}
          </button>
        ))}
      </div>
      <Buttons>
        <Button label="Cancel" act={close} />
        <Button label="Use this seed" kind="primary" />
      </Buttons>
    </Form>
  );
}
