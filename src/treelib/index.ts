export { Basket, type BasketOptions } from './basket.js';
export { TreeFactory, type TreeOptions } from './factory.js';
export { Fruit } from './fruit.js';
export { Tree, type TreeMoment } from './tree.js';
