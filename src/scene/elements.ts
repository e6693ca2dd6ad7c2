import { defineElement, type ElementSpec, someText } from '../kit/index.js';
import { ACTOR } from './actors/actor.js';
import { CLIP } from './actors/clip.js';
import { PLAY } from './actors/play.js';
import { RIG } from './actors/wardrobe.js';
import { CAMERA } from './camera.js';
import { ANIM } from './settings.js';
import { AUDIO } from './sound.js';
import { FONT } from './text/font-element.js';
import { CAPTION, TITLE } from './text/titles.js';
import { ATTRACTION_KINDS } from './things/attraction.js';
import { BASKET } from './things/basket.js';
import { BACKDROP, PROP } from './things/prop.js';
import type { ThingKind } from './things/thing.js';
import { TREE } from './things/tree.js';
import { CHANNEL } from './timeline/channel-kinds.js';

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
  }),
);

export const INCLUDE = defineElement({
  doc: "Stands for all that is inside another file's `<anim>`. A file is included once, however often it is named.",
  attributes: { src: { type: someText('a path relative to this file'), required: true, doc: 'The `.anim` file.' } },
});

/** What `<anim>` can hold. */
export const DECLARATIONS: Readonly<Record<string, ElementSpec>> = {
  ...Object.fromEntries([...THING_KINDS].map(([name, { spec }]) => [name, spec])),
  camera: CAMERA,
  audio: AUDIO,
  font: FONT,
  rig: RIG,
  clip: CLIP,
  play: PLAY,
  include: INCLUDE,
  channel: CHANNEL,
};

/** The whole format, from its root down. */
export const FORMAT: ElementSpec = { ...ANIM, children: () => DECLARATIONS };
