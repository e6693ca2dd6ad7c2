import { Fragment, type VNode } from 'preact';
import { clamp } from '../../../geometry/index.js';
import { seedValue, thousands } from '../../../schema/index.js';
import { TreeFactory } from '../../../treelib/index.js';
import { seasonName, YEAR } from '../../../treelib/internal.js';
import type { Supplies } from '../link/supplies.js';
import { Screen } from '../picture/screen.js';
import { ScreenView } from '../picture/screen-view.js';
import { Button, Buttons, PlayButton } from '../ui/buttons.js';
import { ChoiceField, parsed, Row, Section, Slider, TextField } from '../ui/fields.js';
import { Gap, Masthead } from '../ui/masthead.js';
import { tell } from '../ui/notices.js';
import { HelpButton, installShortcuts, type Shortcut } from '../ui/shortcuts.js';
import { LAB_MOVIE, type Lab } from './lab.js';
import { OwnSpeciesSection } from './own-species.js';
import { rememberedLab } from './remembered.js';
import { chooseTree, rollSeed } from './seed-dialog.js';

const WIND_STEP = 0.05;
const SEASON_STEP = 0.05;
/** Of a wind of 1. */
const GALE_MPH = 70;

type LabProps = { readonly lab: Lab };

/** Starts the lab, which is what shows when no file is given, and returns its page. */
export function openLab(supplies: Supplies): VNode {
  const lab = rememberedLab(supplies);
  const screen = new Screen(() => ({ art: supplies.art, film: lab.stage, frame: lab.player.frame }));
  document.title = 'Tree lab – appleseed';
  return (
    <div class="lab">
      <Masthead title="Tree lab">
        <Gap />
        <HelpButton act={installShortcuts(shortcutsOf(lab))} />
        <Button label="Save the picture" act={() => lab.savePicture()} icon="download" kind="primary" />
      </Masthead>
      <main>
        <div class="stage">
          <ScreenView label="The tree" screen={screen} />
        </div>
      </main>
      <Sliders lab={lab} />
      <Panel lab={lab} />
    </div>
  );
}

function Sliders({ lab }: LabProps) {
  const { player, wind, season } = lab;
  const breeze = wind === 0 ? 'calm' : `${Math.round(Math.abs(wind) * GALE_MPH)} mph ${wind < 0 ? '←' : '→'}`;
  const set = (name: 'wind' | 'season') => (value: number) => Object.assign(lab, { [name]: value });
  return (
    <section class="sliders" aria-label="Time and weather">
      <PlayButton player={player} />
      <Row caption="Time">
        <Slider label="Time" value={player.frame} set={(to) => player.seek(to)} min={0} max={lab.frames} step={1} />
        <span class="clock">frame {player.frame}</span>
      </Row>
      <Row caption="Wind">
        <Slider label="Wind" value={wind} set={set('wind')} min={-1} max={1} step={WIND_STEP} />
        <span class="clock">{breeze}</span>
      </Row>
      <Row caption="Season">
        <Slider label="Season" value={season} set={set('season')} min={0} max={YEAR - SEASON_STEP} step={SEASON_STEP} />
        <span class="clock">{seasonName(season)}</span>
      </Row>
    </section>
  );
}

function Panel({ lab }: LabProps) {
  const { counts, command } = lab;
  const plant = (seed: number) => lab.plant({ seed });
  const species = [...new Set([...TreeFactory.species, ...lab.own.map(({ name }) => name)])];
  const count = (caption: string, name: keyof typeof counts) => (
    <Row caption={caption}>
      <span data-count={name}>{thousands(counts[name])}</span>
    </Row>
  );
  const copy = () => navigator.clipboard.writeText(command.join(' ')).then(() => tell('Copied the command.'));
  return (
    <aside class="inspector" aria-label="The tree">
      <div class="panel">
        <Section title="Tree">
          <Row caption="Species">
            <ChoiceField
              label="Species"
              value={lab.species}
              set={(name) => lab.plant({ species: name })}
              choices={species}
            />
          </Row>
          <Row caption="Seed">
            <TextField
              label="Seed"
              value={lab.seed}
              set={(text) => plant(parsed('The seed', text, seedValue))}
              step={1}
            />
          </Row>
          <Buttons>
            <Button label="New tree" act={() => plant(rollSeed())} icon="dice" />
            <Button label="Choose…" act={() => chooseTree(lab.supplies, lab.chosen, lab.seed, plant)} icon="grid" />
          </Buttons>
          {count('Limbs', 'limbs')}
          {count('Leaves', 'leaves')}
        </Section>
        <Section title="Fruit">
          {count('On the tree', 'fruit')}
          {count('Picked', 'picked')}
          <Buttons>
            <Button label="Harvest" act={() => lab.pick()} icon="basket" isEnabled={counts.fruit > 0} />
            <Button
              label="Empty basket"
              act={() => lab.plant({})}
              tip="Takes the harvest back"
              isEnabled={lab.harvest !== undefined}
            />
          </Buttons>
        </Section>
        <OwnSpeciesSection lab={lab} />
        <Section title="The command for this picture">
          <code class="command">
            {command.map((word, index) => (
              <Fragment key={index}>
                {index > 0 && ' '}
                <span>{word}</span>
              </Fragment>
            ))}
          </code>
          <Buttons>
            <Button label="Copy the command" act={copy} icon="copy" />
          </Buttons>
        </Section>
        <p class="note">To make a film, run "appleseed new movie.anim" and then "appleseed studio movie.anim".</p>
      </div>
    </aside>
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
    ['First or last frame', { Home: step(-Infinity), End: step(Infinity) }],
    ['Wind to the left or right', { Down: blow(-1), Up: blow(1) }],
    ['New tree', { N: () => lab.plant({ seed: rollSeed() }) }],
    ['Harvest', { H: () => lab.counts.fruit > 0 && lab.pick() }],
    ['Save the picture', { 'Ctrl+S': () => lab.savePicture() }],
  ];
}
