// The rules of who may import whom. `npm run lint` applies them to every file of src/, at any depth.

/** For each folder, the others that it may import besides `geometry` and `schema`. */
export const FOLDERS = {
  geometry: [],
  schema: [],
  drawing: [],
  document: [],
  speech: [],
  codecs: [],
  text: ['drawing'],
  images: ['drawing', 'document'],
  puppet: ['document', 'images'],
  treelib: ['drawing'],
  fairground: ['drawing'],
  scene: ['drawing', 'puppet', 'document', 'speech', 'text', 'images', 'treelib', 'fairground'],
  course: ['drawing', 'document', 'treelib', 'scene'],
  load: ['document', 'treelib', 'scene', 'course'],
  edit: ['document', 'scene', 'load'],
  // Only audio/decoding imports codecs; biome.json keeps the rest of audio fit for a browser.
  audio: ['speech', 'codecs', 'scene'],
  assets: ['drawing', 'document', 'speech', 'images', 'scene', 'load', 'audio'],
  render: ['drawing', 'assets'],
  export: ['drawing', 'document', 'speech', 'codecs', 'images', 'scene', 'load', 'audio', 'assets', 'render'],
  snapshot: ['drawing', 'document', 'images', 'treelib', 'scene', 'assets', 'render', 'export'],
  batch: ['document', 'assets', 'export'],
  studio: [
    'drawing',
    'document',
    'speech',
    'images',
    'treelib',
    'fairground',
    'scene',
    'load',
    'edit',
    'audio',
    'assets',
    'export',
  ],
  api: ['document', 'treelib', 'scene', 'load', 'edit', 'assets', 'export', 'batch', 'snapshot', 'studio'],
  'index.ts': ['scene', 'export', 'batch', 'snapshot', 'api'],
  cli: ['index.ts'],
};

export const EVERYONES = ['geometry', 'schema'];
