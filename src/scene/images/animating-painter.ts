import type { Painter } from '../../kit/index.js';
import type { Images } from './images.js';

/** A painter that draws each animated image as it is at a time of the movie. */
export function animating(painter: Painter, images: Images, seconds: number): Painter {
  return {
    within: (...args) => painter.within(...args),
    line: (...args) => painter.line(...args),
    shape: (...args) => painter.shape(...args),
    ellipse: (...args) => painter.ellipse(...args),
    text: (...args) => painter.text(...args),
    image: (sprite, ...place) => painter.image({ ...sprite, image: images.at(sprite.image, seconds) }, ...place),
  };
}
