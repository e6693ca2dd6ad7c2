import type { ComponentChildren } from 'preact';

export const Masthead = ({ title, children }: { title: string; children?: ComponentChildren }) => (
  <header class="masthead">
    <img src="/apple.svg" alt="" />
    <span class="brand">appleseed</span>
    <h1>{title}</h1>
    {children}
  </header>
);

/** Pushes what follows it to the far end of a bar. */
export const Gap = () => <span class="gap" />;
