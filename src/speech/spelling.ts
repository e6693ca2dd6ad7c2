import { withNumbersSpelled } from './numbers.js';
import { isVowel } from './phones.js';

// A guess at how a word sounds, from its letters alone. It only has to look right on a pair of lips.

/** English spellings, tried in order at each place in a word. `^` and `$` are the word's ends. */
const SPELLINGS: readonly (readonly [pattern: string, phones: string])[] = [
  ['^(?:one|once)$', 'w ah n'],
  ['^the$', 'dh ax'],
  ['^a$', 'ax'],
  ['^i$', 'ay'],
  ['^of$', 'ah v'],
  ['^are$', 'aa r'],
  ['^you(?![nr])', 'y uw'],
  ['(?<=^[fpyc])our', 'ao r'],
  ['(?<=^wh?)a(?=[nts])(?!.e$)|(?<=^y)ou', 'ah'],
  ['(?<=^(?:g|l|forg))i(?=ve)', 'ih'],
  ['(?<=^(?:t|d|wh|tw|int))w?o$', 'uw'],
  ['(?<=^mayb)e', 'iy'],
  ['^kn|^gn', 'n'],
  ['^ps', 's'],
  ['^wr', 'r'],
  ['^y', 'y'],
  ['mb(?=s?$)|mn$', 'm'],
  ['bt', 't'],
  ['[ts]ion', 'sh ax n'],
  ['t?ch', 'ch'],
  ['sc?h', 'sh'],
  ['th', 'th'],
  ['p?ph', 'f'],
  ['wh', 'w'],
  ['qu', 'k w'],
  ['ck', 'k'],
  ['ng', 'ng'],
  ['c(?=[eiy])', 's'],
  ['d?g(?=e$)', 'jh'],
  ['x', 'k s'],
  ['igh', 'ay'],
  ['oul(?=d)|oo(?=[kd])', 'uh'],
  ['[ao]ugh|a[uw]|a(?=l[lk])|oo?(?=r)', 'ao'],
  ['eigh|a[iy]|ey|a(?=[^aeiour]e[sd]?$)', 'ey'],
  ['e[ea]|ie|ei', 'iy'],
  ['oo|ew|u[ei]|u(?=[^aeiour]e[sd]?$)', 'uw'],
  ['o[iy]', 'oy'],
  ['ow$|oa|oe?$|o(?=ld|[^aeioumv]e[sd]?$)', 'ow'],
  ['o[uw]', 'aw'],
  ['[eiu]r+(?![aeiouy])', 'er'],
  ['i(?=[^aeiou]e[sd]?$|[nl]d$)|(?<=^[^aeiou]+)y$', 'ay'],
  ['(?<=[^aeiou])le(?=s?$)', 'ax l'],
  ['(?<=[aeiouy].*[^aeiou])e$|(?<=[aeiouy].*[^aeioutd])e(?=d$)|(?<=[aeiouy].*[^aeiouscxzgh])e(?=s$)', ''],
  ['(?<=[aeiou])gh|(?<=[aeiou])h$', ''],
  ['[ey]$', 'iy'],
];

const RULES = new RegExp(SPELLINGS.map(([pattern]) => `(${pattern})`).join('|'), 'y');

/** Single letters: Latin, Greek, Cyrillic, Hebrew, Arabic, Devanagari, Thai and the parts of Hangul. */
const LETTERS: Readonly<Record<string, string>> = {
  ae: 'aæ',
  aa: 'αаяאעاعअआाะาัᅡᅣᅪ',
  eh: 'eεеэєएऐेैเแᅢᅦᅥᅧᅨ',
  ih: 'iıyыิึᅳ',
  iy: 'ηιυиіייيیइईिीีืᅵᅴᅱ',
  ao: 'oøœοωоओऔोौโอᅩᅭ',
  ah: 'u',
  uw: 'уюוوउऊुूุูᅮᅲᅯ',
  m: 'mμмמםمमมᄆᆷ',
  b: 'bбבبबभบᄇᄈᆸ',
  p: 'pπψпפپपफปพผภᄑᇁ',
  f: 'fφфףفฟฝ',
  v: 'vβвव',
  w: 'włว',
  l: 'lλлלلलลᄅᆯ',
  r: 'rρрרرरร',
  n: 'nνнנןنनणนงณᄂᆫᆼ',
  s: 'szßσςζξсзцסשצץזسصزसซสศษᄉᄊ',
  sh: 'jшщжчشجचछजशषจชฉᄌᄍᄎ',
  t: 'tdđðþτδθтдתטדتدطضतथदधटडตทดถธᄃᄄᄐᆮᆺᆻ',
  k: 'ckqgκγкгקכךגكقکगकखघกคขᄀᄁᄏᆨ',
  hh: 'hχхהחهحخहหฮᄒ',
  '': 'ьъᄋー',
};

/** Kana, by their vowels and by the consonants that show on the lips. Voiced ones have lost their marks by then. */
const KANA_VOWELS = {
  aa: 'あかさたなはまやらわゃ',
  iy: 'いきしちにひみり',
  uw: 'うくすつぬふむゆるゅ',
  eh: 'えけせてねへめれ',
  ao: 'おこそとのほもよろをょ',
};
const KANA_CONSONANTS = { '': 'あいうえおをゃゅょ', m: 'まみむめも', hh: 'はひふへほ', s: 'さしすせそ', w: 'わ' };

/** What stands for a letter of any other script. No lips shut, since that would be a claim about its sound. */
const SYLLABLES = ['t aa', 'sh iy', 'k ao', 'n eh', 'l aa', 's uw', 't ah'];

const byLetter = (table: Readonly<Record<string, string>>) =>
  new Map(
    Object.entries(table).flatMap(([phones, letters]) => [...letters].map((letter) => [letter, phones] as const)),
  );

const [SINGLES, KANA_ENDS, KANA_STARTS] = [byLetter(LETTERS), byLetter(KANA_VOWELS), byLetter(KANA_CONSONANTS)];

/** Scripts that leave most vowels unwritten. */
const CONSONANTAL = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Devanagari}]/u;

/** The phones of a word in any script. There is at least one. */
export function guessPhones(word: string): string[] {
  const plain = withNumbersSpelled(word.normalize('NFKD'))
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/([はひふへほ])[\u3099\u309a]/g, (_, kana: string) => 'まみむめも'.charAt('はひふへほ'.indexOf(kana)))
    .replace(/['’]/g, '');
  const letters = [...plain].filter((letter) => SINGLES.has(letter) || !/\p{M}/u.test(letter)).join('');
  const phones = (letters.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [])
    .flatMap(spelled)
    .filter((phone, index, all) => phone !== all[index - 1]);
  if (phones.length === 0) return ['ax'];
  if (!CONSONANTAL.test(word)) return phones;
  return phones.flatMap((phone, index) =>
    isVowel(phone) || isVowel(phones[index + 1] ?? 'ax') ? phone : [phone, 'ah'],
  );
}

function spelled(letters: string): string[] {
  const phones: string[] = [];
  for (let at = 0; at < letters.length; ) {
    RULES.lastIndex = at;
    const match = RULES.exec(letters);
    const letter = String.fromCodePoint(letters.codePointAt(at) ?? 0);
    const rule = match && SPELLINGS[match.findIndex((group, index) => index > 0 && group !== undefined) - 1];
    phones.push(...(rule ? rule[1] : soundOf(letter)).split(' '));
    at += (match?.[0] ?? letter).length;
  }
  return phones.filter(Boolean);
}

function soundOf(letter: string): string {
  const vowel = KANA_ENDS.get(letter);
  if (vowel) return `${KANA_STARTS.get(letter) ?? 't'} ${vowel}`;
  return SINGLES.get(letter) ?? SYLLABLES[(letter.codePointAt(0) ?? 0) % SYLLABLES.length] ?? '';
}
