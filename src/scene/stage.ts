import {
  compose,
  type DisplayList,
  type Element,
  type Group,
  type Interval,
  IntervalIndex,
  type Layer,
  ORIGIN,
  type Painter,
  type Pose,
  Recorder,
  withOpacity,
} from '../kit/index.js';
import type { Camera } from './camera.js';
import { animating } from './images/animating-painter.js';
import { type Inspection, type ThingState, tidy } from './inspection.js';
import type { Library } from './library.js';
import type { Settings } from './settings.js';
import type { Sound } from './sound.js';
import type { Input, Member, Sketch } from './things/thing.js';
import type { Track } from './timeline/track.js';

export interface StageParts {
  readonly settings: Settings;
  readonly library: Library;
  readonly camera: Camera;
  readonly wind: Track<number>;
  /** In file order. */
  readonly cast: readonly Member[];
  readonly audio: readonly Sound[];
  readonly keyframeLocations: number;
}

/** Takes one named group of marks, which `paint` draws around the origin. Returns what to keep of it, if anything. */
type Recording<Kept> = (
  name: string,
  onScreen: Pose & { readonly opacity: number },
  paint: (painter: Painter) => void,
  isOverlay: boolean,
) => Kept | undefined;

type LayerOf<Kept> = Omit<Layer, 'groups'> & { readonly groups: readonly Kept[] };

/** A scene that is ready to play. Whatever it says of a frame depends on that frame's number alone. */
export class Stage {
  readonly settings: Settings;
  readonly library: Library;
  readonly camera: Camera;
  readonly wind: Track<number>;
  readonly cast: readonly Member[];
  readonly #parts: StageParts;
  readonly #recorder: Recorder;
  /** For each list of members that has been drawn, when each of them can show. */
  readonly #schedules = new WeakMap<readonly Member[], IntervalIndex<Member>>();

  constructor(parts: StageParts) {
    this.#parts = parts;
    this.settings = parts.settings;
    this.library = parts.library;
    this.camera = parts.camera;
    this.wind = parts.wind;
    this.cast = parts.cast;
    this.#recorder = new Recorder((font) => parts.library.typeface(font));
  }

  /** `frame` may lie between whole frames. */
  at(frame: number, members = this.cast): DisplayList {
    const { width, height, background } = this.settings;
    return { width, height, background, layers: this.layersAt(frame, this.#record, members) };
  }

  /** The layers of a frame, back to front, with whatever `keep` makes of each group of marks. */
  layersAt<Kept>(frame: number, keep: Recording<Kept>, members = this.cast): LayerOf<Kept>[] {
    const layers: LayerOf<Kept>[] = [];
    const overlays: LayerOf<Kept>[] = [];
    const { images } = this.library;
    const seconds = frame / this.settings.fps;
    const record: Recording<Kept> = images.areAnimated
      ? (name, pose, paint, isOverlay) =>
          keep(name, pose, (painter) => paint(animating(painter, images, seconds)), isOverlay)
      : keep;
    for (const member of inPaintOrder(this.#scheduleOf(members).at(frame), frame)) {
      const { name, thing } = member;
      const opacity = opacityOf(member, frame);
      if (opacity <= 0) continue;
      const view = this.camera.view(frame, member.parallax);
      const pose = member.path(frame);
      const groups: Kept[] = [];
      const inFront: Kept[] = [];
      thing.draw(frame, pose, sketchInto(groups, view, record, false));
      thing.drawOverlay?.(frame, compose(view, pose), sketchInto(inFront, ORIGIN, record, true));
      if (groups.length > 0) layers.push({ name, opacity, groups });
      if (inFront.length > 0) overlays.push({ name, opacity, groups: inFront });
    }
    return [...layers, ...overlays];
  }

  /** The audio tracks, and the sounds that things make. */
  sounds(): Sound[] {
    return [...this.#parts.audio, ...this.cast.flatMap(({ thing }) => thing.sounds?.() ?? [])];
  }

  /** The cues that a player's input gives a thing (see `Controls`). Points are the picture's, in stage pixels. */
  cuesFor(member: Member, input: Input, frame: number): Element[] {
    const pose = compose(this.camera.view(frame, member.parallax), member.path(frame));
    return member.thing.controls?.cuesFor(input, frame, pose) ?? [];
  }

  inspect(frame: number): Omit<Inspection, 'warnings'> {
    const { width, height, frames, fps } = this.settings;
    const { x, y } = this.camera.position.at(frame);
    const reports = new Map(
      this.cast.map((member) => [member, member.thing.report?.(frame, member.path(frame)) ?? {}]),
    );
    const all = [...reports.values()];
    return {
      width,
      height,
      frames,
      fps,
      frame,
      keyframeLocations: this.#parts.keyframeLocations,
      wind: tidy(this.#parts.wind.at(frame)),
      camera: { x: tidy(x), y: tidy(y), zoom: tidy(this.camera.zoom.at(frame)) },
      things: inPaintOrder(this.cast, frame).map((member) => ({
        ...stateOf(member, frame),
        ...reports.get(member)?.details,
      })),
      parts: Object.fromEntries(all.flatMap(({ parts = {} }) => Object.entries(parts))),
      trees: all.flatMap(({ trees = [] }) => trees),
      baskets: all.flatMap(({ baskets = [] }) => baskets),
      attractions: all.flatMap(({ attractions = [] }) => attractions),
      audio: this.#parts.audio.map(({ asset, offset = 0, offsetPlace: _, ...track }) => ({
        src: asset,
        ...track,
        offset,
      })),
    };
  }

  #scheduleOf(members: readonly Member[]): IntervalIndex<Member> {
    const schedule = this.#schedules.get(members) ?? new IntervalIndex(members, appearancesOf);
    this.#schedules.set(members, schedule);
    return schedule;
  }

  readonly #record: Recording<Group> = (name, onScreen, paint) => {
    const group = this.#recorder.record(name, (painter) => painter.within(onScreen, () => paint(painter)));
    return group.numbers.length > 0 ? group : undefined;
  };
}

function sketchInto<Kept>(groups: Kept[], view: Pose, record: Recording<Kept>, isOverlay: boolean): Sketch {
  return (name, pose, paint) => {
    const group = record(name, withOpacity(compose(view, pose), pose.opacity ?? 1), paint, isOverlay);
    if (group !== undefined) groups.push(group);
  };
}

function inPaintOrder(members: readonly Member[], frame: number): Member[] {
  return members
    .map((member) => ({ member, order: member.thing.motion.order.at(frame) ?? 0 }))
    .sort((one, other) => one.order - other.order)
    .map(({ member }) => member);
}

/** The stretches of time outside which a thing's opacity is 0. */
function appearancesOf({ thing }: Member): Interval[] {
  const { start = -Infinity, end = Infinity } = thing.lifetime ?? {};
  return thing.motion.opacity
    .stretchesOtherThan(0)
    .map((stretch) => ({ start: Math.max(start, stretch.start), end: Math.min(end, stretch.end) }));
}

const opacityOf = ({ thing }: Member, frame: number) => thing.motion.opacity.at(frame) * (thing.fade?.(frame) ?? 1);

function stateOf(member: Member, frame: number): ThingState {
  const { x, y, angle, scale, mirror } = member.path(frame);
  const holder = member.holder(frame);
  return {
    name: member.name,
    kind: member.element.name,
    x: tidy(x),
    y: tidy(y),
    angle: tidy(angle),
    scale: tidy(scale),
    mirror,
    opacity: tidy(opacityOf(member, frame)),
    ...(holder === undefined ? {} : { holder }),
  };
}
