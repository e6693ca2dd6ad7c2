import type { Element } from '../../schema/index.js';
import { type Names, type Problems, partName, quote } from '../../schema/index.js';
import { type Channels, readKeyframes } from '../timeline/channels.js';
import type { Speech } from '../timeline/properties.js';
import type { Keyframe } from '../timeline/track.js';
import type { Part } from './part.js';
import type { Play } from './play.js';

interface Target {
  readonly name: string;
  readonly channels: Channels;
  channelsOf(part: string): Channels;
  readonly parts: readonly Part[];
  readonly indexes: Names<number>;
}

/** Lays each clip's other channels over the actor's tracks of the same names. Call it when the actor has all its tracks. */
export function layClips(plays: readonly Play[], actor: Target, problems: Problems): void {
  const read = new Map<Element, readonly Keyframe<unknown>[]>();
  for (const play of plays) {
    const { name, others, context } = play.clip;
    for (const { part: wanted, word, element } of others) {
      const part = actor.parts[actor.indexes.get(wanted ?? '') ?? -1];
      // A missing part has been warned of.
      if (wanted !== undefined && !part) continue;
      const taken = (part ? actor.channelsOf(part.name) : actor.channels).taken(word);
      if (!taken) {
        const owner = quote(part ? partName(actor.name, part.name) : actor.name);
        problems.warn(
          element,
          'unknown-channel',
          `the clip ${quote(name)} keys "${word}", which ${owner} does not have`,
        );
        continue;
      }
      const keyframes = read.get(element) ?? readKeyframes(element, taken.property, context);
      if (word === 'text' && !read.has(element))
        part?.bubble?.lettering.check(
          keyframes.map(({ value }) => value as Speech),
          problems,
        );
      read.set(element, keyframes);
      play.playOn(taken.track, taken.property, keyframes);
    }
  }
}
