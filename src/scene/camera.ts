import { lerp, type Point, type Pose, type Size } from '../geometry/index.js';
import { anyNumber, defineElement, type Element, type ParseContext, readElement } from '../schema/index.js';
import type { Channels } from './timeline/channels.js';
import { CAMERA_PROPERTIES } from './timeline/properties.js';
import type { Track } from './timeline/track.js';

export const CAMERA = defineElement({
  doc: 'Where the camera stands when `camera:position` and `camera:zoom` have no keyframes.',
  attributes: {
    x: { type: anyNumber, doc: "The point of the world at the picture's centre. By default, the stage's centre." },
    y: { type: anyNumber, doc: 'As `x`.' },
    zoom: CAMERA_PROPERTIES.zoom,
  },
});

export class Camera {
  readonly position: Track<Point>;
  readonly zoom: Track<number>;
  readonly #centre: Point;

  constructor(element: Element | undefined, channels: Channels, stage: Size, context: ParseContext) {
    const values = element && readElement(element, CAMERA, context);
    this.#centre = { x: stage.width / 2, y: stage.height / 2 };
    const declared = { x: values?.x ?? this.#centre.x, y: values?.y ?? this.#centre.y };
    this.position = channels.track('position', CAMERA_PROPERTIES.position, declared);
    this.zoom = channels.track('zoom', CAMERA_PROPERTIES.zoom, values?.zoom ?? 1);
  }

  /** Where the world's origin is on the screen, for things at one depth. */
  view(frame: number, parallax: number): Pose {
    const centre = this.#centre;
    const target = this.position.at(frame);
    const scale = this.zoom.at(frame) ** parallax;
    return {
      x: centre.x - lerp(centre.x, target.x, parallax) * scale,
      y: centre.y - lerp(centre.y, target.y, parallax) * scale,
      angle: 0,
      scale,
      mirror: false,
    };
  }
}
