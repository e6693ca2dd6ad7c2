import { type Element, looseName, type Problems, quote, textOf } from '../../schema/index.js';

/** Of the channels for one property, the one that is played. It warns if another says something else. */
export function firstKeyed(channels: readonly Element[], problems: Problems): Element | undefined {
  const [first, ...repeats] = channels.filter(({ children }) => children.length > 0);
  const content = first && repeats.length > 0 && contentOf(first);
  const other = repeats.find((channel) => contentOf(channel) !== content);
  if (other) {
    const message = `the channel ${quote(textOf(other, 'name') ?? '')} is repeated with other keyframes; the first one is played`;
    problems.warn(other, 'repeated-channel', message);
  }
  return first;
}

/** One channel of each name. */
export function withoutRepeats(channels: readonly Element[], problems: Problems): Element[] {
  const byName = new Map<string, Element[]>();
  for (const channel of channels) {
    const name = looseName(textOf(channel, 'name') ?? '');
    const copies = byName.get(name) ?? [];
    copies.push(channel);
    byName.set(name, copies);
  }
  return [...byName.values()].flatMap((copies) => firstKeyed(copies, problems) ?? copies.slice(0, 1));
}

/** A channel's keyframes as text, to tell whether two channels say the same. */
export const contentOf = (channel: Element): string =>
  channel.children
    .map(({ attributes }) => [...attributes].map(([name, { value }]) => `${name}=${value}`).sort())
    .join('\n');
