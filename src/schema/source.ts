import { countUpTo } from '../geometry/index.js';

/** The text of one file, able to say where an offset is. */
export class Source {
  readonly file: string;
  readonly text: string;
  #lineStarts: number[] | undefined;

  constructor(file: string, text: string) {
    this.file = file;
    this.text = text;
  }

  /** Line and column, both counted from 1. */
  locate(offset: number): { line: number; column: number } {
    this.#lineStarts ??= lineStartsOf(this.text);
    const line = countUpTo(this.#lineStarts, offset);
    return { line, column: offset - (this.#lineStarts[line - 1] ?? 0) + 1 };
  }
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (const ends = /\r\n?|\n/g; ends.test(text); ) starts.push(ends.lastIndex);
  return starts;
}

export interface Place {
  readonly source: Source;
  readonly offset: number;
  /** The params whose values were put in here, for messages. */
  readonly params?: readonly string[] | undefined;
}

/** A name to be looked up, and where it was typed. */
export interface Reference {
  readonly name: string;
  readonly place: Place;
}
