import { VERSION } from '../assets/index.js';

/** The version of the installed package. */
export const version: string = VERSION;
