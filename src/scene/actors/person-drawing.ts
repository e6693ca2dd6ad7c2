import { type Act, SIDES } from '../../acting/index.js';
import { ORIGIN, withOpacity } from '../../geometry/index.js';
import { drawGrip, drawPerson, type Person, sided } from '../../people/index.js';
import { looseName, type Names, partName } from '../../schema/index.js';
import type { Settings } from '../settings.js';
import type { Sketch, ThingState, World } from '../things/thing.js';
import type { Acting } from './acting.js';
import { figureOf, swayOf } from './person.js';

/** Seconds for hair to flutter once in the wind. */
const FLUTTER = 0.55;

/** Draws an actor that is a person, a piece at a time, each under the name of its part. */
export class PersonDrawing {
  readonly #person: Person;
  readonly #name: string;
  readonly #indexes: Names<number>;
  readonly #acting: Acting;
  readonly #settings: Settings;

  constructor(person: Person, name: string, indexes: Names<number>, acting: Acting, settings: Settings) {
    this.#person = person;
    this.#name = name;
    this.#indexes = indexes;
    this.#acting = acting;
    this.#settings = settings;
  }

  /** The caller sorts them among the parts that a user has added. */
  pieces(state: ThingState, act: Act, { wind }: World, sketch: Sketch): { order: number; draw(): void }[] {
    const { frame, pose, parts, member } = state;
    const { fps } = this.#settings;
    const { loop } = this.#acting;
    const period = loop === undefined ? FLUTTER : loop / (3 * Math.max(1, Math.round(loop / FLUTTER / 3)));
    const turns = (2 * Math.PI * frame) / fps / period;
    const flutter = 0.6 * Math.sin(turns) + 0.4 * Math.sin(turns / 3 + (this.#acting.performer?.seed ?? 0));
    const sway = swayOf(member.thing.motion, act, frame, fps, wind, flutter);
    const figure = figureOf(this.#person, act, state, this.#indexes, sway);
    const standIn = sketch.standIn?.({ figure, parts });
    if (standIn) return [{ order: 0, draw: () => sketch(this.#name, withOpacity(pose, 1), standIn) }];
    return drawPerson(figure).map(({ part, isRigid, order, nodes }) => {
      const own = parts[this.#indexes.get(part) ?? -1]?.pose ?? withOpacity(pose, 1);
      return {
        order,
        draw: () => sketch(partName(this.#name, part), isRigid ? own : withOpacity(pose, own.opacity), nodes),
      };
    });
  }

  /** Draws again each hand that is among some holders, so that its fingers close over what it holds. */
  drawHands(state: ThingState, act: Act, holders: readonly string[], sketch: Sketch): void {
    for (const side of SIDES) {
      const name = partName(this.#name, sided(side, 'Hand'));
      if (holders.some((holder) => looseName(holder) === looseName(name))) {
        sketch(name, state.pose, drawGrip(figureOf(this.#person, act, state, this.#indexes, ORIGIN), side));
      }
    }
  }
}
