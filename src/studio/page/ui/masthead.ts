import { type Child, h } from './dom.js';

export const masthead = (title: string, ...tools: Child[]): HTMLElement =>
  h(
    'header',
    { class: 'masthead' },
    h('img', { src: '/apple.svg', alt: '' }),
    h('span', { class: 'brand' }, 'appleseed'),
    h('h1', {}, title),
    ...tools,
  );

/** Pushes what follows it to the far end of a bar. */
export const gap = (): HTMLElement => h('span', { class: 'gap' });
