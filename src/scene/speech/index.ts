export { RECORDED, VOICED } from './attributes.js';
export { type Line, readLine } from './line.js';
