// A render after an edit, against the cold one that filled the cache.
import { copyFileSync, writeFileSync } from 'node:fs';
import { SceneFile } from '../../dist/index.js';
import { race, report, scratch, seconds } from '../measure.js';
import { render, variant, WINDFALL } from './scenes.js';

/** Each version of a scene is saved over the one before, as an editor saves it. */
const timed = (scene, name) => (round) => {
  const file = scratch(`${name}.anim`);
  copyFileSync(scene.file, file);
  return seconds(render({ ...scene, file }, 'ours.mp4', '--cache-dir', scratch(`${name}-${round}`)));
};

/** 1.0's film with Sparty's arm keyed to `angle` at 15.5 s, and at rest a second before and after. */
async function withArmAt(angle) {
  const scene = await SceneFile.open(variant(WINDFALL, `arm-${angle}.anim`, (text) => text).file);
  for (const frame of [435, 465, 495])
    scene.setKeyframes(frame, { 'Sparty:Left Arm': { angle: frame === 465 ? angle : 0 } });
  await scene.save();
  return { ...WINDFALL, file: scene.path };
}

export async function armEdit(targets, rounds) {
  const [before, after] = [timed(await withArmAt(0), 'arm'), timed(await withArmAt(0.5), 'arm')];
  const times = await race({ cold: before, unchanged: before, edited: after }, rounds);
  report('re-render after changing an arm for 2 s, against cold', times.cold / times.edited, { atLeast: targets.edit });
  report('re-render with no change, against cold', times.cold / times.unchanged, { atLeast: targets.unchanged });
}

/** Ten shots of 3 s under one tune, each with a tree in the wind and somebody who walks up to it. The first walk may be slower, which changes all of its shot. */
function tenShots(extraFrames) {
  const longer = (index) => (index === 0 ? extraFrames : 0);
  const shot = (_, index) => `<shot length="${90 + longer(index)}">
    <backdrop image="orchard"/>
    <tree seed="${index + 1}" x="900" y="650" scale="0.8" start="-300"/>
    <actor name="Walker" rig="person" seed="${index + 1}" x="200" y="670"/>
    <channel name="wind"><keyframe frame="0" value="0.4"/></channel>
    <script><walk actor="Walker" to="600,670" length="${75 + longer(index)}"/></script></shot>`;
  const file = scratch(`shots-${extraFrames}.anim`);
  writeFileSync(
    file,
    `<anim version="1"><audio src="tune" loop="true"/>${Array.from({ length: 10 }, shot).join('')}</anim>`,
  );
  return { file, height: 1080 };
}

export async function shotEdit(targets, rounds) {
  const times = await race({ cold: timed(tenShots(0), 'shots'), grown: timed(tenShots(7), 'shots') }, rounds);
  report('re-render after the first of ten shots grows by 7 frames, against cold', times.cold / times.grown, {
    atLeast: targets.grown,
  });
}
