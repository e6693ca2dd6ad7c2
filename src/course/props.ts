import { wordsOf } from './names.js';

/** The bundled prop for each thing that students called theirs. A short word must stand alone: "pin" is not "spinner". */
const KNOWN: readonly (readonly [RegExp, string])[] = [
  [/flag|banner|pennant/, 'flag'],
  [/mug|\b(cup|beer|coffee)\b/, 'mug'],
  [/knife|dagger/, 'knife'],
  [/sword|saber|sabre|katana/, 'sword'],
  [/pistol|\b(hand)?gun\b|revolver/, 'pistol'],
  [/hammer|mallet/, 'hammer'],
  [/bowling ?pin|\bpin\b/, 'pin'],
  [/finger/, 'finger'],
  [/\bchains?\b(?! saw)/, 'chain'],
  [/\bwand\b/, 'wand'],
  [/balloon/, 'balloon'],
  [/umbrella/, 'umbrella'],
  [/shovel|\bspade\b/, 'shovel'],
  [/watering/, 'watering-can'],
];

/** The bundled image that a part's or an actor's name calls for. */
export function propImage(name: string): string | undefined {
  const words = wordsOf(name).join(' ');
  return KNOWN.find(([pattern]) => pattern.test(words))?.[1];
}
