const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const SCALES = [
  [1e6, 'million'],
  [1000, 'thousand'],
  [100, 'hundred'],
] as const;

/** A text with its digits as English words, roughly as they are said. */
export const withNumbersSpelled = (text: string): string =>
  text
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(/\$(\d+)\.?/g, '$1 dollars ')
    .replace(/(?<=\d)%/g, ' percent')
    .replace(/(?<=\d)\.(?=\d)/g, ' point ')
    .replace(/\b(1[1-9])([1-9]\d)\b/g, '$1 $2')
    .replace(/[1-9]\d{0,8}|0/g, (digits) => ` ${spelled(Number(digits))} `);

function spelled(number: number): string {
  const andThen = (rest: number) => (rest > 0 ? ` ${spelled(rest)}` : '');
  const [size, name] = SCALES.find(([least]) => number >= least) ?? [];
  if (size) return `${spelled(Math.floor(number / size))} ${name}${andThen(number % size)}`;
  return SMALL[number] ?? `${TENS[Math.floor(number / 10) - 2]}${andThen(number % 10)}`;
}
