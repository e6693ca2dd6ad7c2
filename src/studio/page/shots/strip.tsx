import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type DraftShot, setShot } from '../../../edit/index.js';
import { SHOT } from '../../../scene/index.js';
import type { EditorProps } from '../editor/editor.js';
import { still } from '../picture/stills.js';
import { Button } from '../ui/buttons.js';
import { dragging } from '../ui/drag.js';
import { ChoiceField } from '../ui/fields.js';
import { reordering } from '../ui/reordering.js';
import { useSize } from '../ui/size.js';
import { Thumbnail } from '../ui/thumbnail.js';
import {
  appendShot,
  chooseTransition,
  markupOfShot,
  placeShot,
  shotAtPlayhead,
  showFilm,
  snapLength,
  spellLength,
} from './commands.js';

/** These are in pixels of the page. A card is its least width, and so much more for each second. */
const [THUMBNAIL_HEIGHT, LEAST_WIDTH, MOST_PER_SECOND, LEAST_PER_SECOND] = [40, 130, 16, 1];
/** What lies between two cards. */
const JOIN_WIDTH = 90;

/** The shots of a film, each as wide as it is long. */
export function ShotStrip({ editor }: EditorProps) {
  const list = useRef<HTMLOListElement>(null);
  const { shots, whole } = editor.work.draft;
  const { frames, fps } = whole.film.settings;
  const spare = useSize(list).width - shots.length * (LEAST_WIDTH + JOIN_WIDTH);
  const perFrame = Math.max(LEAST_PER_SECOND / fps, Math.min(MOST_PER_SECOND / fps, spare / frames));
  return (
    <nav class="strip" aria-label="Shots">
      <Button label="Film" act={() => showFilm(editor)} icon="film" isOn={!editor.shot} tip="Show the whole film" />
      <ol ref={list}>
        {shots.map((shot) => (
          <Card key={shot.name} editor={editor} shot={shot} perFrame={perFrame} />
        ))}
      </ol>
      <Button label="Add a shot" act={() => appendShot(editor)} icon="plus" isBare />
    </nav>
  );
}

function Card({ editor, shot, perFrame }: EditorProps & { shot: DraftShot; perFrame: number }) {
  const { name, index, start, end, lead, settings } = shot;
  const { whole } = editor.work.draft;
  const { fps, height } = whole.film.settings;
  const [trimmed, setTrimmed] = useState<number>();
  const frames = trimmed ?? end - start;
  const trim = dragging((press) => {
    const lengthAt = ({ x }: PointerEvent) => snapLength(end - start + (x - press.x) / perFrame, fps);
    return {
      move: (event) => setTrimmed(lengthAt(event)),
      drop(event, hasMoved) {
        setTrimmed(undefined);
        if (hasMoved) editor.edit((draft) => setShot(draft, index, { length: spellLength(lengthAt(event), fps) }));
      },
      cancel: () => setTrimmed(undefined),
    };
  });
  const paint = () => {
    const picture = whole.film.at(Math.floor((start + lead + end) / 2));
    return still(picture, editor.work.supplies, (THUMBNAIL_HEIGHT * devicePixelRatio) / height, whole.film.library);
  };
  const item = useRef<HTMLLIElement>(null);
  const isSelected = editor.shot?.index === index;
  useLayoutEffect(() => {
    if (isSelected) item.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isSelected, index]);
  return (
    <li ref={item}>
      {index > 0 && (
        <ChoiceField
          label={`Transition into ${name}`}
          value={settings.transition}
          set={(transition) => chooseTransition(editor, shot, transition)}
          choices={SHOT.attributes.transition.type.choices ?? []}
        />
      )}
      <div class="card" style={{ width: `${LEAST_WIDTH + frames * perFrame}px` }}>
        <button
          type="button"
          aria-label={`Open ${name}`}
          aria-pressed={isSelected}
          title="Click to open this shot, or drag it to another place"
          onClick={() => editor.openShot(index, lead)}
          onPointerDown={reordering('x', (to) => placeShot(editor, shot, to))}
        >
          <Thumbnail paint={paint} version={(settings.src === undefined && markupOfShot(whole, shot)) || whole} />
          <strong>{name}</strong>
          <span>{(frames / fps).toFixed(1)} s</span>
        </button>
        <span class="trim" title={`Drag to trim ${name}`} onPointerDown={trim} />
        <Progress editor={editor} shot={shot} />
      </div>
    </li>
  );
}

/** How far the playhead is through a shot, if it is in that one. */
function Progress({ editor, shot: { index, start, end } }: EditorProps & { shot: DraftShot }) {
  const { shot: open } = editor.draft;
  if ((open ?? shotAtPlayhead(editor))?.index !== index) return null;
  const share = Math.min(1, (editor.frame - (open ? 0 : start)) / (end - start));
  return <span class="progress" style={{ width: `${100 * share}%` }} />;
}
