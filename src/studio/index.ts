export { openInBrowser } from './browser.js';
export { serveStudio } from './server.js';
