import { type Focus, SIDES, type Side, TURN } from '../../acting/index.js';
import type { Point } from '../../geometry/index.js';
import { type Element, looseName, type Place, placeOf, quote, splitPartName, textOf } from '../../schema/index.js';
import type { Sound } from '../sound.js';
import type { Handover, Member } from '../things/thing.js';
import type { FilmSet } from './film-set.js';
import { Lines } from './lines.js';
import { Player } from './player.js';
import { findThing } from './target.js';

/** Seconds in which an arm gets ready for what a `holder` channel hands it. */
const READYING = 0.3;
/** Seconds for which one who was told where to look is not distracted. */
export const ABSORBED = 1.5;

/** The actors of a stage as its scripts direct them, and what those scripts give to hear and to read. */
export class Troupe {
  readonly set: FilmSet;
  readonly lines: Lines;
  readonly sounds: Sound[] = [];
  readonly isOutsideShots: boolean;
  /** Where a `<reach>` meets the hand of an actor who is reaching for its own. */
  readonly meetings = new Map<Element, Point>();
  readonly #players = new Map<Member, Player>();
  readonly #actors: readonly Member[];
  /** For each thing that a step handles, that step and its end. */
  readonly #handled = new Map<Member, { readonly until: number; readonly element: Element }>();

  /** `named` holds the names of the actors that any step has, who act from the first frame on. */
  constructor(set: FilmSet, named: readonly string[], isOutsideShots: boolean) {
    this.isOutsideShots = isOutsideShots;
    this.set = set;
    this.lines = new Lines(set);
    this.#actors = set.members.values().filter(({ thing }) => thing.acting);
    const scripted = new Set(named.map((name) => set.members.get(name)));
    for (const member of this.#actors)
      if (scripted.has(member) || member.thing.acting?.performer) this.playerOf(member);
    for (const member of set.members.values()) this.#carryAsKeyed(member);
  }

  get players(): Player[] {
    return [...this.#players.values()];
  }

  playerOf(member: Member | undefined): Player | undefined {
    const acting = member?.thing.acting;
    if (!member || !acting) return undefined;
    if (!this.#players.has(member)) this.#players.set(member, new Player(member, acting, this.set));
    return this.#players.get(member);
  }

  /** The actor that an attribute of a step names. Reports if it is none. */
  playerIn(element: Element, attribute = 'actor'): Player | undefined {
    const member = findThing(this.set, textOf(element, attribute) ?? '', placeOf(element, attribute));
    const player = this.playerOf(member);
    if (member && !player) {
      const message = `${quote(member.name)} is not an <actor>, which "${attribute}" of <${element.name}> takes; move other things with <animate>`;
      this.set.problems.error(placeOf(element, attribute), 'bad-value', message);
    }
    return player;
  }

  /** Where the other actors stand once they have stopped, and how much room each takes. */
  othersThan(player: Player, frame: number) {
    return this.#actors.flatMap((member) => {
      if (member === player.member || member.parallax !== player.member.parallax || !this.set.shows(member, frame))
        return [];
      const { x, y, scale } = this.set.poseOf(
        member,
        Math.max(frame, this.#players.get(member)?.freeFrom('feet') ?? 0),
      );
      return { member, x, y, halfWidth: (member.thing.acting?.anatomy.halfWidth ?? 0) * scale };
    });
  }

  faceOf({ member, acting }: Player, frame: number): Focus {
    const at = (when: number): Point => acting.faceOf(this.set.worldAt(when).stateOf(member));
    // Eyes play no part in a rough pose, so this is never looked at.
    return { planned: this.set.poseOf(member, frame), at };
  }

  /** Has those who have nothing else to do watch one who does something. */
  drawEyes(player: Player, start: number, end: number): void {
    for (const other of this.#players.values()) {
      const isBusy =
        !other.isFree('feet', start) || !other.isFree('voice', start) || other.isAttentive(start, ABSORBED);
      if (other === player || isBusy || !this.set.shows(other.member, start) || !this.set.shows(player.member, end - 1))
        continue;
      other.glance(this.faceOf(player, start), start);
      other.keepFacing((frame) => player.poseAt(frame).x, start, end);
    }
  }

  /** The player and the hand that have a thing, once the steps so far are done. */
  holderOf(thing: Member): { player: Player; side: Side } | undefined {
    return this.#handNamed(thing.handovers.at(-1)?.holder.name ?? '');
  }

  /** Reports if a channel has a thing's holder, or another step is still busy with it. */
  canHandle(thing: Member, start: number, element: Element): boolean {
    const other = this.#handled.get(thing);
    if (thing.holder.isKeyed) return this.warnOfChannel(element, `${thing.name}:holder`);
    if (!other || other.until <= start) return true;
    const where = `the <${other.element.name}> at line ${other.element.source.locate(other.element.offset).line}`;
    this.set.problems.error(
      element,
      'impossible-step',
      `${where} is still busy with ${quote(thing.name)}; put one after the other`,
    );
    return false;
  }

  /** The prop that a `<pick>` makes. */
  pickedBy({ source, offset }: Element): Member | undefined {
    return this.set.members.values().find(({ element }) => element.offset === offset && element.source === source);
  }

  /** Gives up on the thing that a step with an error was to handle. */
  abandon(step: Element, frame: number): void {
    const thing = step.name === 'pick' ? this.pickedBy(step) : this.set.members.get(textOf(step, 'what') ?? '');
    if (!thing) return;
    const holder = this.holderOf(thing);
    holder?.player.letGo(holder.side, frame);
    this.set.abandoned.add(thing);
  }

  handled(thing: Member, until: number, element: Element): void {
    this.#handled.set(thing, { until, element });
  }

  /** Has a thing carried by `holder` from a frame on. With no holder, it stays where it is, or slides to `offset`. */
  handOver(thing: Member, frame: number, holder: string, place: Place, offset?: Handover['offset']): void {
    const reference = { name: holder, place };
    thing.handovers.push({ frame, holder: reference, offset });
    thing.holder.takeOver(frame, () => reference);
  }

  /** Gives a thing to a hand, which is at it by then. */
  handTo(thing: Member, player: Player, side: Side, frame: number, place: Place): void {
    const before = this.holderOf(thing);
    player.hold(side, thing, frame);
    if (before) before.player.letGo(before.side, frame);
    this.handOver(thing, frame, player.holderName(side), place, player.acting.holdOf(side).offset);
    if (thing.thing.hasFront && this.set.poseOf(thing, frame).mirror !== player.poseAt(frame).mirror)
      this.#turnRound(thing, frame);
  }

  warnOfChannel(element: Element, channel: string): false {
    const message = `this <${element.name}> is overridden by the channel ${quote(channel)}; remove the channel, or the step`;
    this.set.problems.warn(element, 'no-effect', message);
    return false;
  }

  /** Turns a thing over like a card. */
  #turnRound({ thing, look }: Member, start: number): void {
    const { mirror } = thing.motion;
    if (mirror.isKeyed) return;
    const [frames, wasMirrored] = [TURN * this.set.fps, mirror.at(start)];
    mirror.takeOver(start + frames / 2, () => !wasMirrored);
    const apply = (own: number, frame: number) => own * Math.abs(Math.cos((Math.PI * (frame - start)) / frames));
    look['scale-x'].addLayer({ start, end: start + frames, apply });
  }

  #handNamed(holder: string): { player: Player; side: Side } | undefined {
    const player = this.#players.get(this.set.members.get(splitPartName(holder).thing) as Member);
    const side = SIDES.find((one) => player && looseName(player.holderName(one)) === looseName(holder));
    return player && side && { player, side };
  }

  /** Has hands carry what a `holder` attribute or channel gives them. */
  #carryAsKeyed(thing: Member): void {
    const ready = READYING * this.set.fps;
    let before: { player: Player; side: Side } | undefined;
    for (const { frame, holder } of thing.handovers) {
      before?.player.letGo(before.side, frame, ready);
      before = this.#handNamed(holder.name);
      before?.player.hold(before.side, thing, frame, frame > 0 ? ready : 0);
    }
  }
}
