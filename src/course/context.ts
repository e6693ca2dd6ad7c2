import type { Size } from '../geometry/index.js';
import type { Element, Names, ParseContext } from '../schema/index.js';
import type { CourseChannel } from './channels.js';
import type { Era } from './era.js';

/** What is known while a course file's declarations are worked out. */
export interface CourseContext extends ParseContext {
  readonly root: Element;
  readonly era: Era;
  readonly stageSize: Size;
  readonly frames: number;
  /** Things that the file or its cast declares. Nothing that they settle needs a default or a warning. */
  readonly declared: Names<Element>;
  readonly rigs: Names<Element>;
  /** Keeps a channel, under a new owner such as `Harold:Flag`, and perhaps as another property. */
  keepChannel(channel: CourseChannel, owner: string, as?: string): void;
}
