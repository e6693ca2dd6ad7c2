import { VERSION } from '../assets/index.js';

/** Of the installed package. */
export const version: string = VERSION;
