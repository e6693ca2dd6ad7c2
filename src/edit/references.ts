import type { ParsedElement } from '../document/index.js';
import { DECLARATIONS, type Member } from '../scene/index.js';
import { channelWords, type ElementSpec, looseName, nameOf, splitPartName, textOf } from '../schema/index.js';
import type { Draft } from './draft.js';

/** Their channels and parts have names of their own, which are not those of things. */
const SELF_CONTAINED = ['rig', 'clip', 'species'];

/** An attribute of the scene's own file that names things. */
export interface Mention {
  readonly element: ParsedElement;
  readonly parent: ParsedElement;
  readonly attribute: string;
  readonly isRequired: boolean;
  /** Its value as it is typed, in pieces. Only a list, such as a camera's subjects, has more than one. */
  readonly items: readonly { readonly text: string; readonly member: Member | undefined }[];
}

/** Every attribute that names a thing, one of its parts or one of its channels. */
export function mentionsIn(draft: Draft): Mention[] {
  const memberIn = (text: string) => draft.things.get(splitPartName(text).thing);
  const visit = (parent: ParsedElement, specs: Readonly<Record<string, ElementSpec>>): Mention[] =>
    parent.children.flatMap((element) => {
      const spec = Object.hasOwn(specs, element.name) ? specs[element.name] : undefined;
      if (!spec || SELF_CONTAINED.includes(element.name)) return [];
      const own = [...element.attributes].flatMap(([attribute, { value }]) => {
        const { type, required = false } = spec.attributes[attribute] ?? {};
        if (!type?.namesThings && !(attribute === 'value' && keysHolder(element, parent))) return [];
        const items = (memberIn(value) ? [value] : value.split(',')).map((text) => ({ text, member: memberIn(text) }));
        return { element, parent, attribute, isRequired: required, items };
      });
      const isSilent = element.name === 'channel' && !isHolderChannel(nameOf(element));
      return isSilent ? own : [...own, ...visit(element, spec.children?.() ?? {})];
    });
  return visit(draft.written, DECLARATIONS);
}

const isHolderChannel = (name: string) => looseName(channelWords(name).slice(1).join(':')) === 'holder';

const keysHolder = (element: ParsedElement, parent: ParsedElement) =>
  isHolderChannel(element.name === 'keyframe' ? nameOf(parent) : (textOf(element, 'channel') ?? ''));
