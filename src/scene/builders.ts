import { type DisplayNode, groupOf, overriding, type Painter, Recorder } from '../drawing/index.js';
import { matrixOf } from '../geometry/index.js';
import type { Builder } from './film.js';
import type { Images } from './library/images.js';
import type { Library } from './library/library.js';

/** The builder that makes the nodes of a display tree. */
export function displayTreeBuilder(library: Library): Builder<DisplayNode> {
  const recorder = new Recorder((font) => library.typeface(font));
  return {
    group: groupOf,
    content(name, onScreen, content) {
      const { opacity, scale } = onScreen;
      if (typeof content !== 'function') {
        const shows = content.length > 0 && opacity > 0 && scale !== 0;
        return shows ? groupOf(name, content, { matrix: matrixOf(onScreen), opacity }) : undefined;
      }
      const marks = recorder.record(name, (painter) => painter.within(onScreen, () => content(painter)));
      return marks.numbers.length > 0 ? marks : undefined;
    },
  };
}

/** Wraps a builder, so that each animated image shows its frame for a time of the movie. */
export function animating<Node>(builder: Builder<Node>, images: Images, seconds: number): Builder<Node> {
  const atThatTime = (painter: Painter) =>
    overriding(painter, {
      image: (sprite, ...place) => painter.image({ ...sprite, image: images.at(sprite.image, seconds) }, ...place),
    });
  return {
    ...builder,
    content: (name, onScreen, content, isOverlay) =>
      builder.content(
        name,
        onScreen,
        typeof content === 'function' ? (painter) => content(atThatTime(painter)) : content,
        isOverlay,
      ),
  };
}

/** Wraps a builder, so that every name starts with `prefix`. */
export const prefixing = <Node>(builder: Builder<Node>, prefix: string): Builder<Node> => ({
  ...builder,
  group: (name, ...rest) => builder.group(prefix + name, ...rest),
  content: (name, ...rest) => builder.content(prefix + name, ...rest),
});
