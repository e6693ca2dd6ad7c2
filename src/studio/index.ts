export { openInBrowser } from './browser.js';
export { type Studio, serveStudio } from './server.js';
