import { boxOfSize, type DisplayNode, type DisplayTree, FRINGE, filledPath, isOpaque } from '../../drawing/index.js';
import {
  boxPath,
  countUpTo,
  IDENTITY,
  type Interval,
  ORIGIN,
  type Path,
  padded,
  withOpacity,
} from '../../geometry/index.js';
import { Names } from '../../schema/index.js';
import { displayTreeBuilder, prefixing } from '../builders.js';
import type { Builder, Film, Scope, Selector, SpokenLine } from '../film.js';
import type { FilmInspection } from '../inspection.js';
import type { Library } from '../library/library.js';
import type { Settings } from '../settings.js';
import type { Sound } from '../sound.js';
import type { Stage } from '../stage.js';
import { frameInFilm, frameInShot, retimed, soundInFilm } from './film-time.js';
import type { Shot } from './shot.js';
import { DIRECTIONS, type Phase, TRANSITIONS, type Treatment } from './transitions.js';

const AT_ORIGIN = withOpacity(ORIGIN, 1);
const BACKGROUND = { name: '', isScenery: true };

/** A film of shots. The things outside them run in the film's time: scenery behind the shots, and the rest in front. */
export class Sequence implements Film {
  readonly settings: Settings;
  readonly library: Library;
  /** The species that are declared outside the shots. */
  readonly species: Stage['species'];
  readonly shots: readonly Shot[];
  readonly #outside: Stage;
  readonly #starts: readonly number[];
  readonly #builder: Builder<DisplayNode>;
  /** The names of the things outside the shots that go behind them. */
  readonly #behind: ReadonlySet<string>;
  /** The frame of `outside` at this film's frame 0. */
  readonly #offset: number;

  constructor(outside: Stage, shots: readonly Shot[], settings = outside.settings, offset = 0) {
    this.settings = settings;
    this.library = outside.library;
    this.species = outside.species;
    this.#outside = outside;
    this.shots = shots;
    this.#starts = shots.map(({ start }) => start);
    this.#builder = displayTreeBuilder(outside.library);
    this.#behind = new Set(outside.members.filter(({ isScenery }) => isScenery).map(({ name }) => name));
    this.#offset = offset;
  }

  get shotNames(): string[] {
    return this.shots.map(({ name }) => name);
  }

  /** One shot as a film, with no transition, and with what is outside the shots as it is during that one. */
  only(name: string): Sequence | undefined {
    const shot = new Names(this.shots.map((one) => [one.name, one])).get(name);
    return shot && this.#alone(shot);
  }

  /** Like `only`, for an editor: what the shot draws goes by its own names, and all that is outside starts with `/`. */
  opened(shot: Shot): Sequence {
    return this.#alone({ ...shot, name: '' });
  }

  #alone(shot: Shot): Sequence {
    const frames = shot.end - shot.start;
    return new Sequence(
      this.#outside,
      [{ ...shot, start: 0, end: frames, lead: 0 }],
      { ...this.settings, frames },
      shot.start,
    );
  }

  shotStarts(): number[] {
    return this.shots.flatMap((shot, index) =>
      shot.film
        .shotStarts()
        .map((frame) => frameInFilm(frame, shot, this.settings.fps))
        .filter((frame) => frame < (this.#starts[index + 1] ?? shot.end)),
    );
  }

  scopesAt(frame: number): Scope[] {
    const inner = this.#shotsAt(frame).flatMap((shot) =>
      shot
        ? shot.film
            .scopesAt(frameInShot(frame, shot, this.settings.fps))
            .map(({ prefix, world }) => ({ prefix: `${shot.name}/${prefix}`, world }))
        : [],
    );
    return [...inner, ...this.#outside.scopesAt(frame + this.#offset)];
  }

  draw<Node>(frame: number, builder: Builder<Node>, shows: Selector = () => true, forCaptions?: Node[]): Node[] {
    const captions = forCaptions ?? [];
    const [outgoing, incoming] = this.#shotsAt(frame);
    const outside = (isBehind: boolean) =>
      this.#outside.draw(
        frame + this.#offset,
        incoming.name ? builder : prefixing(builder, '/'),
        (thing) => this.#behind.has(thing.name) === isBehind && shows(thing),
        captions,
      );
    const fill = (name: string, path: Path, color: string) =>
      builder.content(name, AT_ORIGIN, [filledPath(name, path, color, 'evenodd')], false);
    const sheet = (name: string, color: string) =>
      fill(name, boxPath(padded(boxOfSize(this.settings), FRINGE)), color) ?? [];
    const showsBackground = shows(BACKGROUND);

    /** A shot that fades or shows through a window is drawn on the film's background, if that is opaque, to hide the other. */
    const picture = (shot: Shot | undefined, treatment: Treatment | undefined): Node[] => {
      if (!shot || !treatment) return treatment ? outside(true) : [];
      const { opacity, offset, window } = treatment;
      const { background } = this.settings;
      const color =
        shot.background ?? ((opacity !== undefined || window) && isOpaque(background) ? background : undefined);
      const content = [
        showsBackground && color !== undefined ? sheet(shot.name, color) : [],
        shot.background === undefined ? outside(true) : [],
        shot.film.draw(
          frameInShot(frame, shot, this.settings.fps),
          prefixing(builder, shot.name && `${shot.name}/`),
          shows,
          captions,
        ),
      ].flat() as Node[];
      const matrix = offset && { ...IDENTITY, e: offset.x, f: offset.y };
      return [
        builder.group(shot.name, content, { opacity, matrix, mask: window && fill(shot.name, window, '#000000') }),
      ];
    };

    const { outgoing: leaving, incoming: coming, veil = 0 } = this.#phaseOf(incoming, frame, showsBackground);
    const { name, settings } = incoming;
    const over =
      veil > 0
        ? [builder.group(name, [sheet(name, settings['transition-color'])].flat() as Node[], { opacity: veil })]
        : [];
    const nodes = [...picture(outgoing, leaving), ...picture(incoming, coming), ...over, ...outside(false)];
    return forCaptions ? nodes : [...nodes, ...captions];
  }

  lines(): SpokenLine[] {
    return this.#eventsOf(this.#outside.lines(), ({ film }) => film.lines());
  }

  at(frame: number, shows?: Selector): DisplayTree {
    const { width, height, background } = this.settings;
    return { width, height, background, children: this.draw(frame, this.#builder, shows) };
  }

  sounds(): Sound[] {
    const outside = this.#outside.sounds().map((sound) => retimed(sound, -this.#offset, 1, Infinity));
    const inside = this.shots.flatMap((shot) =>
      shot.film.sounds().map((sound) => soundInFilm(sound, shot, this.settings.fps)),
    );
    return [...outside, ...inside].filter(({ start, end }) => Math.max(0, start) < Math.min(end, this.settings.frames));
  }

  inspect(frame: number): FilmInspection {
    const [, shot] = this.#shotsAt(frame);
    const outside = this.#outside.inspect(frame + this.#offset);
    const inside = shot.film.inspect(frameInShot(frame, shot, this.settings.fps));
    const all = this.shots.map((one) => ({ one, ...one.film.inspect(0) }));
    const tracks = all.flatMap(({ one, audio }) => audio.map((track) => soundInFilm(track, one, this.settings.fps)));
    return {
      ...outside,
      frames: this.settings.frames,
      frame,
      keyframeLocations: all.reduce((sum, one) => sum + one.keyframeLocations, outside.keyframeLocations),
      wind: inside.wind,
      camera: inside.camera,
      shots: this.shots.map(({ name, start, end }) => ({ name, start, end })),
      shot: shot.name,
      steps: this.#eventsOf(outside.steps, (_, index) => all[index]?.steps ?? []),
      things: [...inside.things, ...outside.things],
      parts: { ...outside.parts, ...inside.parts },
      trees: [...inside.trees, ...outside.trees],
      baskets: [...inside.baskets, ...outside.baskets],
      attractions: [...inside.attractions, ...outside.attractions],
      audio: [...outside.audio, ...tracks],
    };
  }

  /** What happens outside the shots and in each of them, by the film's frames. */
  #eventsOf<Event extends Interval & { readonly shot?: string | undefined }>(
    outside: readonly Event[],
    inside: (shot: Shot, index: number) => readonly Event[],
  ): Event[] {
    const events = this.shots.flatMap((shot, index) => {
      const inFilm = (frame: number) => frameInFilm(frame, shot, this.settings.fps);
      return inside(shot, index)
        .filter(({ start }) => inFilm(start) <= shot.end)
        .map((event) => ({
          ...event,
          shot: shot.name,
          start: inFilm(event.start),
          end: Math.min(shot.end, inFilm(event.end)),
        }));
    });
    const around = outside.map((event) => ({
      ...event,
      start: event.start - this.#offset,
      end: event.end - this.#offset,
    }));
    return [...around.filter(({ start, end }) => end >= 0 && start <= this.settings.frames), ...events].sort(
      (one, other) => one.start - other.start,
    );
  }

  /** The shot that a transition is leaving, if there is one, and the latest that has started. */
  #shotsAt(frame: number): [Shot | undefined, Shot] {
    const index = Math.max(0, countUpTo(this.#starts, frame) - 1);
    const shot = this.shots[index] as Shot;
    return [frame < shot.start + shot.lead ? this.shots[index - 1] : undefined, shot];
  }

  #phaseOf(
    { start, lead, settings, background = this.settings.background }: Shot,
    frame: number,
    showsBackground: boolean,
  ): Phase {
    if (frame >= start + lead) return { incoming: {} };
    const { width, height } = this.settings;
    const { transition, 'transition-direction': way = transition === 'wipe' ? 'right' : 'left' } = settings;
    const covers = showsBackground && isOpaque(background);
    return TRANSITIONS[transition]((frame - start) / lead, { width, height, direction: DIRECTIONS[way], covers });
  }
}
