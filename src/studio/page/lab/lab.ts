import { TREE_DEFAULTS, treeScene } from '../../../load/index.js';
import type { Stage } from '../../../scene/index.js';
import { InputError } from '../../../schema/index.js';
import type { SpeciesOptions } from '../../../treelib/index.js';
import { SEASON_NAMES, SUMMER } from '../../../treelib/internal.js';
import type { Supplies } from '../link/supplies.js';
import { Player } from '../picture/player.js';
import { draftOf, still } from '../picture/stills.js';
import { download } from '../ui/download.js';
import { tracked } from '../ui/tracked.js';

export const LAB_MOVIE = { frames: 600, fps: 30 };
/** Enough for all the fruit of a harvest to land. */
const FLIGHT_FRAMES = 60;

export const SPECIES_FILE = 'species.anim';
/** The declarations start on its first line, so that an error's line is the one that was typed. */
export const speciesFile = (declarations: string): string => `<anim version="1">${declarations}\n</anim>\n`;

type LabState = Pick<Lab, 'seed' | 'species' | 'wind' | 'season' | 'harvest' | 'declared'> & { frame: number };

/** One tree, exactly as `appleseed tree` draws it. */
export class Lab {
  readonly supplies: Supplies;
  readonly player = new Player(() => ({ ...LAB_MOVIE, frames: this.frames }));
  @tracked accessor seed: number = TREE_DEFAULTS.seed;
  @tracked accessor species: string = TREE_DEFAULTS.species;
  @tracked accessor wind: number = TREE_DEFAULTS.wind;
  @tracked accessor season = SUMMER;
  @tracked accessor harvest: number | undefined;
  /** The user's own species, as they were typed and as they were read. */
  @tracked accessor declared = '';
  @tracked accessor own: readonly SpeciesOptions[] = [];
  #built: { readonly key: string; readonly stage: Stage } | undefined;

  constructor(supplies: Supplies) {
    this.supplies = supplies;
    this.player.seek(TREE_DEFAULTS.frame);
  }

  /** All that a reload of the page should bring back. */
  get state(): LabState {
    const { seed, species, wind, season, harvest, declared } = this;
    return { seed, species, wind, season, harvest, declared, frame: this.player.frame };
  }

  restore({ frame, declared, ...tree }: LabState): void {
    if (declared) this.declare(declared);
    Object.assign(this, tree);
    this.player.seek(frame);
  }

  /** A late harvest makes the movie longer. */
  get frames(): number {
    return Math.max(LAB_MOVIE.frames, (this.harvest ?? 0) + FLIGHT_FRAMES + 1);
  }

  /** The species that `species` names. */
  get chosen(): string | SpeciesOptions {
    return this.own.find(({ name }) => name === this.species) ?? this.species;
  }

  get stage(): Stage {
    const { seed, chosen: species, wind, season, harvest } = this;
    const key = JSON.stringify([seed, species, wind, season, harvest]);
    if (this.#built?.key !== key) {
      const text = treeScene({ seed, species, wind, season, harvest, frame: this.frames });
      this.#built = { key, stage: draftOf(text, this.supplies).stage };
    }
    return this.#built.stage;
  }

  get counts(): { limbs: number; leaves: number; fruit: number; picked: number } {
    const { trees, baskets } = this.stage.inspect(this.player.frame);
    return { limbs: 0, leaves: 0, fruit: 0, ...trees[0], picked: baskets[0]?.fruit ?? 0 };
  }

  /** The command that draws what is on the screen, with each flag and its value as one word. */
  get command(): string[] {
    const { seed, chosen, wind, harvest } = this;
    const species = typeof chosen === 'string' ? chosen : `'${SPECIES_FILE}#${chosen.name.replaceAll("'", "'\\''")}'`;
    const season = this.season === SUMMER ? undefined : (SEASON_NAMES[this.season] ?? this.season);
    const flags = Object.entries({ seed, species, season, frame: this.player.frame, wind, harvest });
    const typed = flags.flatMap(([flag, value]) => (value === undefined ? [] : `--${flag} ${value}`));
    return ['appleseed tree', ...typed, '-o tree.png'];
  }

  /** Reads some `<species>` elements, and plants the last. Throws an `InputError` if they have errors. */
  declare(text: string): void {
    const { own } = draftOf(speciesFile(text), this.supplies).stage.species;
    const last = own.at(-1);
    if (!last) throw new InputError('Type a <species> element first.');
    Object.assign(this, { own, declared: text });
    this.plant({ species: last.name });
  }

  /** Another tree has an empty basket. */
  plant(tree: { seed?: number; species?: string }): void {
    Object.assign(this, tree, { harvest: undefined });
  }

  /** It plays on, so that the fruit is seen to fly. */
  pick(): void {
    this.harvest = this.player.frame;
    this.player.play(this.harvest + FLIGHT_FRAMES);
  }

  async savePicture(): Promise<void> {
    const { frame } = this.player;
    const canvas = await still(this.stage.at(frame), this.supplies, 1);
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!picture) throw new Error('This browser could not make the picture.');
    download(`${this.species}-${this.seed}-frame-${frame}.png`, picture);
  }
}
