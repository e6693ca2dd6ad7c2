import type { Changes } from '../../../document/index.js';
import type { Draft, Step } from '../../../edit/index.js';
import type { Member } from '../../../scene/index.js';
import { type Element, textOf } from '../../../schema/index.js';

/** What a step is aimed at, and how that is asked for. */
export interface Target {
  readonly attribute: string;
  /** The word before it in a sentence. */
  readonly word: string;
  /** Completes "Click …". */
  readonly prompt: string;
  readonly isWanted: (member: Member) => boolean;
  /** A point of the stage will do too. */
  readonly takesPoint?: true;
}

interface Verb {
  /** What follows the actor's name in a sentence. */
  readonly says: string;
  readonly targets?: readonly Target[];
  /** What a new one starts with. The panel changes it afterwards. */
  readonly given?: Changes;
  readonly isImpersonal?: true;
}

const TONES = 6;

export const isActor = ({ element }: Member): boolean => element.name === 'actor';
const isTree = ({ element }: Member) => element.name === 'tree';
const isOnStage = ({ isScenery, parallax }: Member) => !isScenery && parallax > 0;
const isPortable = (member: Member) =>
  isOnStage(member) && ['prop', 'basket', 'rect', 'ellipse', 'path'].includes(member.element.name);

const place = (attribute: string, prompt: string): Target => ({
  attribute,
  word: attribute,
  prompt,
  isWanted: isOnStage,
  takesPoint: true,
});
const what = (verb: string): Target => ({
  attribute: 'what',
  word: '',
  prompt: `what to ${verb}`,
  isWanted: isPortable,
});
const tree = (attribute: string, word = ''): Target => ({ attribute, word, prompt: 'the tree', isWanted: isTree });

/** The steps that have a button, by their elements' names. A line has a field of its own. */
export const VERBS: Readonly<Record<string, Verb>> = {
  walk: { says: 'walks', targets: [place('to', 'where to walk')] },
  run: { says: 'runs', targets: [place('to', 'where to run')] },
  jump: { says: 'jumps', targets: [place('to', 'where to jump')] },
  look: { says: 'looks', targets: [place('at', 'what to look at')] },
  point: { says: 'points', targets: [place('at', 'what to point at')] },
  reach: { says: 'reaches', targets: [place('to', 'what to reach for')] },
  take: { says: 'takes', targets: [what('take')] },
  give: {
    says: 'gives',
    targets: [what('give'), { attribute: 'to', word: 'to', prompt: 'who gets it', isWanted: isActor }],
  },
  put: { says: 'puts', targets: [what('put down'), place('at', 'where to put it')] },
  pick: { says: 'picks', targets: [tree('from', 'from')] },
  plant: { says: 'plants', targets: [tree('tree')] },
  harvest: { says: 'shakes', targets: [tree('tree')] },
  feel: { says: 'feels', given: { mood: 'glad' } },
  play: { says: 'plays', given: { clip: 'wave' } },
  wait: { says: 'Wait', given: { length: '1s' }, isImpersonal: true },
  camera: {
    says: 'Camera',
    targets: [{ attribute: 'on', word: 'on', prompt: 'what to frame', isWanted: isOnStage }],
    isImpersonal: true,
  },
};

/** The attributes that a sentence names besides a step's targets. */
const DETAILS = ['channel', 'src', 'clip', 'size'];

const wordsOf = (line: Element): string => textOf(line, 'text') ?? line.text?.value.trim().replace(/\s+/g, ' ') ?? '';

/** What a step does, as it would follow its actor's name. */
export function describe({ element }: Step): string {
  const { name } = element;
  if (name === 'say') return `“${wordsOf(element) || textOf(element, 'src')}”`;
  const { says = name.charAt(0).toUpperCase() + name.slice(1), targets = [], given = {} } = VERBS[name] ?? {};
  const aims = targets.flatMap(({ attribute, word }) =>
    textOf(element, attribute) ? [word, textOf(element, attribute)] : [],
  );
  const details = [...new Set([...Object.keys(given), ...DETAILS])].map((attribute) => textOf(element, attribute));
  return [says, ...aims, ...details].filter(Boolean).join(' ');
}

export const actorOf = ({ element }: Step): string =>
  textOf(element, 'actor') ?? (element.name === 'say' ? 'Narrator' : '');

export const sentenceOf = (step: Step): string => `${actorOf(step)} ${describe(step)}`.trim();

const casts = new WeakMap<Draft, readonly string[]>();

/** The names of a film's actors, in all its shots. */
function castOf({ whole }: Draft): readonly string[] {
  const known = casts.get(whole);
  if (known) return known;
  const stages = [whole, ...whole.shots.map(({ index }) => whole.inShot(index))].map(({ stage }) => stage);
  const cast = [...new Set(stages.flatMap(({ members }) => members.filter(isActor).map(({ name }) => name)))];
  casts.set(whole, cast);
  return cast;
}

/** The class that gives a step its actor's colour. */
export function toneOf(draft: Draft, { element }: Step): string {
  const index = castOf(draft).indexOf(draft.things.match(textOf(element, 'actor') ?? '') ?? '');
  return index < 0 ? '' : `tone-${index % TONES}`;
}
