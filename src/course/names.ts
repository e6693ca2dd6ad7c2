import type { Place } from '../schema/index.js';

/** The lower-case words and numbers of a name, however it is spelled: `tree1StartFrame` has four. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];

/** The name of the attribute or element at `place`, in the letter case that the file has it in. */
export function asTyped(name: string, { source, offset }: Place): string {
  const start = source.text.charAt(offset) === '<' ? offset + 1 : offset;
  const typed = source.text.slice(start, start + name.length);
  return typed.toLowerCase() === name ? typed : name;
}

/** A name without its letter case and punctuation. */
export const compactName = (name: string): string => wordsOf(name).join('');
