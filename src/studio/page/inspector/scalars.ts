import { setThing } from '../../../edit/index.js';
import { easeValue, type Member, type Scalar, Track } from '../../../scene/index.js';
import { type AttributeSpec, textOf } from '../../../schema/index.js';
import type { Editor } from '../editor/editor.js';
import { writtenValue } from '../editor/markup.js';
import { type Property, rounded } from '../editor/properties.js';

/** Whether an attribute is one of the table of properties, and so has a channel of its own name too. */
export const isKeyable = (spec: AttributeSpec): spec is AttributeSpec & Scalar => 'keyframe' in spec;

/** Any property of that table. Its values stay as they are typed, except between two keyframes. */
export function scalarOf({ draft }: Editor, member: Member, name: string, scalar: Scalar): Property {
  const channel = `${member.name}:${name}`;
  const { type, mix, key = 'value' } = scalar;
  const keyed = draft.channels.find((known) => known.name === channel)?.keyframes ?? [];
  const keyframes = [...keyed].flatMap(([frame, keyframe]) => {
    const ease = easeValue.parse(textOf(keyframe, 'ease') ?? 'linear', 0);
    return ease ? { frame, ease, value: textOf(keyframe, key) ?? '' } : [];
  });
  const between = (from: string, to: string, share: number): string => {
    const value = mix?.(type.parse(from, 0), type.parse(to, 0), share);
    if (typeof value === 'number') return `${rounded(value, 3)}`;
    // A gradient or a shadow shows as the nearer keyframe has it.
    return typeof value === 'string' ? value : share < 0.5 ? from : to;
  };
  const track = new Track(keyframes, writtenValue(member.element, name) ?? scalar.default ?? '', mix && between);
  return {
    channel,
    at: (frame) => ({ [key]: track.at(frame) }),
    ...(!mix && { steps: true }),
    declare: (before, values) => setThing(before, member.name, { [name]: values[key] }),
  };
}
