import { Schedule } from '../../acting/index.js';
import { newElement } from '../../document/index.js';
import type { Painter } from '../../drawing/index.js';
import {
  type Box,
  clamp,
  compose,
  matrixOf,
  movedBy,
  ORIGIN,
  shifted,
  transformBox,
  withOpacity,
} from '../../geometry/index.js';
import { type Place, partName, readElement } from '../../schema/index.js';
import type { SpokenWord } from '../../speech/index.js';
import type { Face } from '../actors/acting.js';
import type { Builder, SpokenLine } from '../film.js';
import { drawBalloon, INK, PAPER } from '../text/bubble.js';
import { type Block, LETTERED, Lettering } from '../text/lettering.js';
import { CAPTION_STYLE, drawPlate, plateOf } from '../text/plate.js';
import type { Member, World } from '../things/thing.js';
import { Channels } from '../timeline/channels.js';
import { BUBBLE_PLACES, bubbleAt, overlapOf, tipToward } from './bubble-places.js';
import type { FilmSet } from './film-set.js';
import { pagesOf } from './pages.js';

/** As much of a line as shows at one time. */
interface Page {
  readonly start: number;
  end: number;
  readonly text: string;
  readonly place: Place;
  readonly speaker: Member | undefined;
  readonly isCaption: boolean;
  /** Worked out when it is first drawn: its text, and the place that it keeps. */
  layout?: { readonly block: Block; readonly choice: number };
}

/** The characters on a page, and the looks that are taken at its faces. */
const [BUBBLE_LETTERS, CAPTION_LETTERS, LOOKS] = [100, 90, 6];
/** How much it matters to cover what the speaker holds, against covering as much of a face. */
const HELD_WORTH = 0.02;
/** Seconds in which a bubble opens. */
const OPENING = 0.1;
/** The name under which a narrator's words are drawn. */
const NARRATOR = 'narrator';

/** What the scripts of a stage say, and the bubbles and captions that show it, clear of every face. */
export class Lines {
  readonly spoken: SpokenLine[] = [];
  readonly #set: FilmSet;
  readonly #pages = new Schedule<Page>();
  #letterings: Record<'bubble' | 'caption', Lettering> | undefined;

  constructor(set: FilmSet) {
    this.#set = set;
  }

  add(line: Omit<SpokenLine, 'words'>, speaker: Member | undefined, words: readonly SpokenWord[]): void {
    this.spoken.push({ ...line, words });
    if (line.show === 'none' || line.text === '') return;
    const isCaption = line.show === 'caption';
    const { start, end, place } = line;
    const pages = pagesOf(line.text, words, isCaption ? CAPTION_LETTERS : BUBBLE_LETTERS);
    const frameOf = (index: number) =>
      index === 0 ? start : Math.min(end, start + Math.round((pages[index]?.time ?? Infinity) * this.#set.fps));
    for (const [index, { text }] of pages.entries())
      this.#pages.add({ start: frameOf(index), end: frameOf(index + 1), text, place, speaker, isCaption });
    this.#letteringOf(isCaption, place).check([{ text: line.text, mirror: undefined, place }], this.#set.problems);
  }

  /** Draws the bubbles of a frame, or its captions. */
  draw<Node>(world: World, builder: Builder<Node>, areCaptions: boolean): Node[] {
    return this.#pages.at(world.frame).flatMap((page) => {
      if (page.isCaption !== areCaptions) return [];
      const { block, choice } = this.#layoutOf(page);
      const face = this.#faceOf(page.speaker, world);
      const box = this.#boxOf(page, block, choice, face);
      const lettering = this.#letteringOf(page.isCaption, page.place);
      const origin = page.isCaption
        ? { x: (box.left + box.right) / 2, y: box.bottom }
        : tipToward(box, face, block.size);
      const scale = page.isCaption
        ? 1
        : 1 - 0.25 * (1 - clamp((world.frame - page.start) / (OPENING * this.#set.fps), 0, 1)) ** 2;
      const draw = (painter: Painter) => {
        if (page.isCaption) return drawPlate(painter, lettering, block, CAPTION_STYLE.fill);
        const body = {
          left: box.left - origin.x,
          top: box.top - origin.y,
          right: box.right - origin.x,
          bottom: box.bottom - origin.y,
        };
        drawBalloon(painter, body, lettering, block, PAPER);
      };
      const name = page.speaker?.name ?? NARRATOR;
      const node = builder.content(
        page.speaker ? partName(name, 'text') : name,
        withOpacity({ ...ORIGIN, ...origin, scale }, 1),
        draw,
        true,
      );
      return node === undefined ? [] : [builder.group(name, [node], {})];
    });
  }

  #letteringOf(isCaption: boolean, place: Place): Lettering {
    const set = this.#set;
    const { width, height } = set.settings;
    const make = (defaults: { size: number; color: string; width: number }) => {
      const element = newElement(place, 'say', {});
      const values = readElement(element, { doc: '', attributes: LETTERED }, set);
      if (!values) throw new Error('text has no required attribute');
      return new Lettering(element, values, defaults, Channels.read([], set), set);
    };
    const size = Math.max(10, Math.round(Math.min(width, height) / 25));
    this.#letterings ??= {
      bubble: make({ size, color: INK, width: Math.min(13 * size, 0.7 * width) }),
      caption: make({ size: size * 1.05, color: CAPTION_STYLE.color, width: 0.8 * width }),
    };
    return this.#letterings[isCaption ? 'caption' : 'bubble'];
  }

  /** On the screen. A speaker that is not an actor has its face at its top. */
  #faceOf(member: Member | undefined, world: World): Face {
    if (!member) return { x: 0, y: 0, radius: 0 };
    const state = world.stateOf(member);
    const view = world.view(member.parallax);
    const box = member.thing.acting ? undefined : this.#set.boundsOf(member, world.frame);
    const radius = box && Math.min(box.right - box.left, box.bottom - box.top) / 2.4;
    const face =
      box && radius !== undefined
        ? { x: (box.left + box.right) / 2, y: box.top + 1.2 * radius, radius }
        : member.thing.acting?.steadyFaceOf(state);
    const { x, y } = compose(view, movedBy(state.warp, shifted(ORIGIN, face ?? ORIGIN)));
    return { x, y, radius: (face?.radius ?? 0) * view.scale };
  }

  #boxOf(page: Page, block: Block, choice: number, face: Face): Box {
    const { settings } = this.#set;
    if (!page.isCaption) return bubbleAt(choice, block, face, settings);
    const plate = plateOf(block);
    // From the bottom up and from the top down, by turns.
    const step = Math.floor(choice / 2) * (plate.bottom - plate.top + block.size / 4);
    const y = choice % 2 === 0 ? settings.height * 0.97 - step : settings.height * 0.03 - plate.top + step;
    return {
      left: settings.width / 2 + plate.left,
      top: y + plate.top,
      right: settings.width / 2 + plate.right,
      bottom: y,
    };
  }

  /** Takes the first place that covers no face and no earlier page for as long as it shows, or else the one that covers least. */
  #layoutOf(page: Page): NonNullable<Page['layout']> {
    if (page.layout) return page.layout;
    const set = this.#set;
    const block = this.#letteringOf(page.isCaption, page.place).blockOf(
      { text: page.text, mirror: undefined, place: page.place },
      0,
    );
    const together = this.#pages.at(page.start);
    const earlier = together.slice(0, together.indexOf(page)).slice(-8);
    const costs = new Array<number>(page.isCaption ? 6 : BUBBLE_PLACES).fill(0);
    const facing =
      page.speaker && set.poseOf(page.speaker, Math.min(page.end, page.start + set.fps / 2)).mirror ? 1 : 0;
    for (let look = 0; look <= LOOKS; look++) {
      const world = set.worldAt(page.start + ((page.end - page.start - 1e-3) * look) / LOOKS);
      const faces = set.members
        .values()
        .filter((one) => one === page.speaker || (one.thing.acting && set.shows(one, world.frame)))
        .map((one) => this.#faceOf(one, world));
      const taken = [
        ...faces.map(({ x, y, radius }) => ({
          left: x - 1.15 * radius,
          top: y - 1.2 * radius,
          right: x + 1.15 * radius,
          bottom: y + 1.3 * radius,
        })),
        ...earlier
          .filter(({ end }) => world.frame < end)
          .map((other) =>
            this.#boxOf(
              other,
              this.#layoutOf(other).block,
              this.#layoutOf(other).choice,
              this.#faceOf(other.speaker, world),
            ),
          ),
      ];
      const face = this.#faceOf(page.speaker, world);
      const held = (page.speaker && !page.isCaption ? set.heldBy(page.speaker, world.frame) : []).map((one) =>
        transformBox(matrixOf(world.view(one.parallax)), set.boundsOf(one, world.frame)),
      );
      for (const index of costs.keys()) {
        const box = this.#boxOf(page, block, page.isCaption ? index : index ^ facing, face);
        const covered = (boxes: readonly Box[]) => boxes.reduce((sum, other) => sum + overlapOf(box, other), 0);
        costs[index] = (costs[index] ?? 0) + covered(taken) + HELD_WORTH * covered(held);
      }
    }
    const best = costs.indexOf(Math.min(...costs));
    page.layout = { block, choice: page.isCaption ? best : best ^ facing };
    return page.layout;
  }
}
