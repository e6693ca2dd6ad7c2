// The synthesizer reads plain ASCII. It knows numbers, times, dollars and common abbreviations by itself.

/** Latin letters that are not a plain letter and an accent. */
const LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'th',
  þ: 'th',
  ı: 'i',
  ħ: 'h',
  ŋ: 'ng',
  ə: 'e',
};

const FRACTIONS: Readonly<Record<string, string>> = { '½': 'a half', '¼': 'a quarter', '¾': 'three quarters' };
const MONEY: Readonly<Record<string, readonly [one: string, many: string]>> = {
  '£': ['pound', 'pounds'],
  '€': ['euro', 'euros'],
  '¥': ['yen', 'yen'],
};
const SIGNS: Readonly<Record<string, string>> = {
  '&': 'and',
  '+': 'plus',
  '=': 'equals',
  '×': 'times',
  '÷': 'divided by',
  '@': 'at',
  '°': 'degrees',
};

/** Words that the synthesizer would spell out or mistake, and spellings that it says rightly. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\bwe're\b/gi, 'weer'],
  [/\bh+m+\b/gi, 'hum'],
  [/\bm{3,}\b|^mm\b/gi, 'um'],
  [/\bs+h{2,}\b/gi, 'shush'],
  [/\baw{2,}\b/gi, 'awe'],
  [/\b([bg])r{2,}\b/gi, '$1urr'],
  // Words that are drawn out, such as "Nooo" and "gooood".
  [/([au])\1{2,}|(o)o{2,}\b/gi, '$1$2'],
  [/([a-z])\1{2,}(?<!www|iii)/gi, '$1$1'],
];

/** No word is longer. The synthesizer is given a longer run of letters or digits in pieces. */
const LONG_RUN = /[^ ]{40}(?=[^ ])/g;

/** What the synthesizer is given for one typed word: tokens with spaces between. It is empty if nothing can be said. */
export function spokenForm(word: string): string {
  const plain = inLatin(withSignsNamed(word))
    .replace(/[‘’‚‛ʼ′`]/g, "'")
    .replace(/(?<=\d)[–—](?=\d)/g, ' to ')
    .replace(/(?<=^|\s)[−–](?=\d)|[‐‑]/g, '-')
    .replace(/[‒–—―]|--+| -(?![\d-])/g, ',')
    .replace(/(?<![\d/])\/|\/(?!\d)/g, ' ')
    .replace(/\$(?!\.?\d)|(?<!\d)%|[^A-Za-z\d.,;:!?'$%/-]/g, ' ')
    .replace(/(?<![A-Za-z])'|'(?![A-Za-z])/g, '');
  return RESPELLINGS.reduce((text, [pattern, spelling]) => text.replace(pattern, spelling), plain)
    .replace(/ +(?=[.,;:!?]+( |$))/g, '')
    .replace(/([.,;:!?])[.,;:!?]+/g, '$1')
    .replace(LONG_RUN, '$& ')
    .split(' ')
    .filter((token) => /[A-Za-z\d]/.test(token))
    .join(' ');
}

const withSignsNamed = (word: string) =>
  word
    .replace(/([£€¥])(\d+(?:[.,]\d+)*)|(\d+(?:[.,]\d+)*) ?([£€¥])/g, (_, before, first, second, after) => {
      const amount: string = first ?? second;
      return ` ${amount} ${MONEY[before ?? after]?.[amount === '1' ? 0 : 1]}`;
    })
    .replace(/(\d?)([½¼¾])/g, (_, whole: string, part: string) => `${whole && `${whole} and`} ${FRACTIONS[part]}`)
    .replace(/°([CF])\b/g, (_, scale) => `° ${scale === 'C' ? 'Celsius' : 'Fahrenheit'}`)
    .replace(/#(?=\d)/g, 'number ')
    .replace(/ <$/, ' less than')
    .replace(/ >$/, ' more than')
    .replace(/[™®©]|\d\ufe0f?\u20e3/g, (sign) => sign.replace(/\D/g, ''))
    .replace(/[&+=×÷@°]/g, (sign) => ` ${SIGNS[sign]} `);

const inLatin = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^\0-\x7f]/gu, (letter) => LETTERS[letter.toLowerCase()] ?? letter);

/** The first letter or digit of a text that the English voices cannot read, if it has one. */
export const firstUnreadable = (text: string): string | undefined =>
  [...text.normalize('NFC')].find((letter) => letter > '\x7f' && /(?![A-Za-z\dʼ])[\p{L}\p{N}]/u.test(inLatin(letter)));
