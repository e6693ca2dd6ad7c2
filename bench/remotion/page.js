// The Remotion composition: it reads the scene with appleseed's code, and replays each display tree on one canvas.
import { createElement, useLayoutEffect, useRef } from 'react';
import {
  Composition,
  cancelRender,
  continueRender,
  delayRender,
  registerRoot,
  staticFile,
  useCurrentFrame,
} from 'remotion';
import { filesOf } from '../../dist/document/index.js';
import { assetsOf, Replayer } from '../../dist/drawing/index.js';
import { ImageCache } from '../../dist/images/index.js';
import { readScene } from '../../dist/load/index.js';

function createSurface(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return { canvas, context: canvas.getContext('2d'), width, height };
}

async function decode(bytes, type) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes()], { type }));
  await image.decode();
  return { source: () => image, release() {} };
}

async function load(view) {
  const { bundled, links, contents, request } = await (await fetch(staticFile('scene.json'))).json();
  const bundle = {
    bundled: Object.fromEntries(bundled.map(([shelf, files]) => [shelf, new Map(files)])),
    links: new Map(links),
    contents: new Map(
      contents.map(([file, text]) => [file, Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]),
    ),
  };
  const { stage } = readScene(filesOf(bundle), request);
  const { library } = stage;
  const images = new ImageCache({ createSurface, decode }, (_, error) => {
    throw error;
  });
  const backend = { createSurface, image: (asset) => images.get(asset), typeface: (asset) => library.typeface(asset) };
  const replayer = new Replayer(backend, view);
  return async (context, frame) => {
    const list = stage.at(frame);
    await images.pending(library, assetsOf(list));
    replayer.paint(context, list);
  };
}

let loading;

function Film({ view }) {
  const frame = useCurrentFrame();
  const canvas = useRef();
  useLayoutEffect(() => {
    const handle = delayRender();
    loading ??= load(view);
    loading
      .then((paint) => paint(canvas.current.getContext('2d'), frame))
      .then(() => continueRender(handle), cancelRender);
  }, [frame, view]);
  return createElement('canvas', { ref: canvas, width: view.width, height: view.height });
}

const calculateMetadata = ({ props: { view, frames, fps } }) => ({
  width: view.width,
  height: view.height,
  durationInFrames: frames,
  fps,
});

registerRoot(() => createElement(Composition, { id: 'film', component: Film, calculateMetadata }));
