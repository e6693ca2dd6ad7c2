import { INCLUDE, PARAM } from '../document/index.js';
import type { ElementSpec } from '../schema/index.js';
import { ACTOR } from './actors/actor.js';
import { CLIP } from './actors/clip.js';
import { PLAY } from './actors/play.js';
import { RIG } from './actors/rigs.js';
import { CAMERA } from './camera.js';
import { SCRIPT } from './script/elements.js';
import { ANIM } from './settings.js';
import { SHOT_SETTINGS } from './shots/shot.js';
import { AUDIO } from './sound.js';
import { FONT } from './text/font-element.js';
import { SUBTITLES } from './text/subtitles.js';
import { CAPTION, TITLE } from './text/titles.js';
import { ATTRACTION_KINDS } from './things/attraction.js';
import { BACKDROP } from './things/backdrop.js';
import { BASKET } from './things/basket.js';
import { defineGroup } from './things/group.js';
import type { ThingKind } from './things/kind.js';
import { PROP } from './things/prop.js';
import { SHAPE_KINDS } from './things/shape.js';
import { TREE } from './things/tree.js';
import { CHANNEL } from './timeline/keyframes.js';
import { SPECIES } from './trees/species-element.js';

/** Everything that can stand on the stage, by its element's name. */
export const THING_KINDS: ReadonlyMap<string, ThingKind> = new Map(
  Object.entries({
    backdrop: BACKDROP,
    actor: ACTOR,
    prop: PROP,
    tree: TREE,
    basket: BASKET,
    ...ATTRACTION_KINDS,
    title: TITLE,
    caption: CAPTION,
    subtitles: SUBTITLES,
    ...SHAPE_KINDS,
    group: defineGroup(() => THING_SPECS),
  }),
);

const THING_SPECS: Readonly<Record<string, ElementSpec>> = Object.fromEntries(
  [...THING_KINDS].map(([name, { spec }]) => [name, spec]),
);

/** What a stage can hold. */
export const DECLARATIONS: Readonly<Record<string, ElementSpec>> = {
  ...THING_SPECS,
  camera: CAMERA,
  audio: AUDIO,
  font: FONT,
  rig: RIG,
  clip: CLIP,
  species: SPECIES,
  play: PLAY,
  script: SCRIPT,
  include: INCLUDE,
  channel: CHANNEL,
};

export const SHOT = { ...SHOT_SETTINGS, children: () => DECLARATIONS };

const IN_ROOT = { ...DECLARATIONS, shot: SHOT, param: PARAM };

/** The whole format, from its root down. */
export const FORMAT: ElementSpec = { ...ANIM, children: () => IN_ROOT };
