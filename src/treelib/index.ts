export { Basket, type BasketOptions } from './basket.js';
export { TreeFactory, type TreeOptions } from './factory.js';
export { Fruit } from './fruit.js';
export type { TreeMoment } from './moment.js';
export type { SpeciesOptions } from './species-options.js';
export { Tree } from './tree.js';
