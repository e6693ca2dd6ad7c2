import type { SpokenWord } from '../../speech/index.js';

/** Cuts a long line into pages of about equal length, at punctuation if there is any near. Each starts at its first word's time. */
export function pagesOf(text: string, words: readonly SpokenWord[], most: number): { text: string; time: number }[] {
  let searched = 0;
  const breaks = words.flatMap((word) => {
    const at = text.indexOf(word.text, searched);
    if (at < 0) return [];
    searched = at + word.text.length;
    return { at, time: word.start };
  });
  const pages: { text: string; time: number }[] = [];
  let from = { at: 0, time: 0 };
  while (text.length - from.at > most) {
    const { at: first } = from;
    const even = (text.length - first) / Math.ceil((text.length - first) / most);
    const cost = ({ at }: { at: number }) => {
      const before = text.slice(first, at).trimEnd();
      return (
        Math.abs(at - first - even) -
        (/\p{Sentence_Terminal}\p{P}*$/u.test(before) ? 0.45 : /\p{P}$/u.test(before) ? 0.25 : 0) * most
      );
    };
    const [next] = breaks
      .filter(({ at }) => at > first && at - first <= most)
      .sort((one, other) => cost(one) - cost(other));
    if (!next) break;
    pages.push({ text: text.slice(first, next.at).trim(), time: from.time });
    from = next;
  }
  return [...pages, { text: text.slice(from.at).trim(), time: from.time }];
}
