import { defineElement, type ElementSpec, frameValue } from '../../schema/index.js';
import { LENGTH, type StepKind } from './step.js';
import { FEEL, LOOK, POINT, REACH } from './steps/attend.js';
import { CAMERA_STEP } from './steps/camera.js';
import { GIVE, TAKE } from './steps/carry.js';
import { HARVEST, PICK, PLANT } from './steps/garden.js';
import { JUMP, RUN, WALK } from './steps/move.js';
import { PUT } from './steps/put.js';
import { DELIVERY, SAY } from './steps/say.js';
import { ANIMATE, PLAY_STEP, SOUND_STEP, WAIT } from './steps/stagecraft.js';

/** Every step, by its element's name. */
export const STEPS: ReadonlyMap<string, StepKind> = new Map(
  Object.entries({
    walk: WALK,
    run: RUN,
    jump: JUMP,
    look: LOOK,
    point: POINT,
    reach: REACH,
    take: TAKE,
    give: GIVE,
    put: PUT,
    pick: PICK,
    plant: PLANT,
    harvest: HARVEST,
    say: SAY,
    feel: FEEL,
    play: PLAY_STEP,
    audio: SOUND_STEP,
    wait: WAIT,
    animate: ANIMATE,
    camera: CAMERA_STEP,
  }),
);

const children = (): Readonly<Record<string, ElementSpec>> => INSIDE;

export const SCRIPT = defineElement({
  doc: 'Steps, one after another. Scripts side by side run at the same time. With no `numframes`, a film or a shot is as long as its scripts.',
  attributes: {
    start: {
      type: frameValue,
      default: '0',
      doc: 'When its first step starts. Inside another script, this counts from its turn.',
    },
    ...DELIVERY,
  },
  children,
});

export const TOGETHER = defineElement({
  doc: 'Starts its steps at once, and lasts as long as the longest. A `<script>` inside it is a sequence.',
  attributes: { length: { ...LENGTH, doc: 'When the next step starts, whether or not these are over.' } },
  children,
});

const INSIDE = {
  ...Object.fromEntries([...STEPS].map(([name, { spec }]) => [name, spec])),
  together: TOGETHER,
  script: SCRIPT,
};
