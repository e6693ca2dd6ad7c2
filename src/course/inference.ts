import type { Size } from '../geometry/index.js';
import type { Element, Names, ParseContext, Place } from '../schema/index.js';
import type { CourseChannel } from './channels.js';
import type { Era } from './era.js';

/** What is known while a course file's declarations are worked out. */
export interface Course extends ParseContext {
  readonly root: Element;
  readonly era: Era;
  readonly stage: Size;
  readonly frames: number;
  /** Things that the file or its cast declares. Nothing that they settle needs a default or a warning. */
  readonly declared: Names<Element>;
  readonly rigs: Names<Element>;
  /** Keeps a channel, under a new owner such as `Harold:Flag`, and perhaps as another property. */
  play(channel: CourseChannel, owner: string, as?: string): void;
}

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
export const squeezed = (name: string): string => wordsOf(name).join('');
