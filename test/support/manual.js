import { readdirSync, readFileSync } from 'node:fs';
import { repo } from './cli.js';

export const PAGES = [
  'README.md',
  ...readdirSync(repo('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** The blocks of code on a page, in order. */
export function fencesIn(page) {
  const source = readFileSync(repo(page), 'utf8');
  return [...source.matchAll(/^```(\w+)(?: title="(.+?)")?\r?\n(.*?)^```/gms)].map((match) => {
    const [, language, title, text] = match;
    return { page, line: source.slice(0, match.index).split('\n').length, language, title, text };
  });
}
