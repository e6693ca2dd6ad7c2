import { isVowel } from './phones.js';

/**
 * For each phone of a sentence, the index of its token. `alone` has each token's phones as it is said by itself, which
 * differ here and there, so the two are matched by the fewest edits.
 */
export function alignTokens(said: readonly string[], alone: readonly (readonly string[])[]): number[] {
  const known = alone.flatMap((phones, token) => phones.map((name) => ({ name, token, isVowel: isVowel(name) })));
  const width = known.length + 1;
  const costs = new Uint16Array((said.length + 1) * width);
  const cost = (row: number, column: number) => costs[row * width + column] ?? 0;
  const vowels = said.map(isVowel);
  const swap = (row: number, column: number) => {
    const other = known[column - 1];
    return cost(row - 1, column - 1) + (other?.name === said[row - 1] ? 0 : other?.isVowel === vowels[row - 1] ? 1 : 2);
  };
  for (let row = 0; row <= said.length; row++) {
    for (let column = 0; column < width; column++) {
      costs[row * width + column] =
        row === 0 || column === 0
          ? row + column
          : Math.min(swap(row, column), cost(row - 1, column) + 1, cost(row, column - 1) + 1);
    }
  }
  const tokens = said.map(() => 0);
  for (let [row, column] = [said.length, known.length]; row > 0 && column > 0; ) {
    const isSwap = cost(row, column) === swap(row, column);
    if (isSwap || cost(row, column) === cost(row - 1, column) + 1) tokens[--row] = known[column - 1]?.token ?? 0;
    else column--;
    if (isSwap) column--;
  }
  return tokens;
}
