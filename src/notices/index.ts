export { noticesOf } from './notices.js';
