export { renderBatch } from './run.js';
