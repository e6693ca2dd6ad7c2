import { readFileSync } from 'node:fs';
import { escapeXml } from '../../schema/index.js';

/** HTML that is safe to put in a page. */
export interface Markup {
  readonly html: string;
}

type Content = string | number | Markup | false | readonly Content[];

/** A template whose values stay text, unless they are markup themselves. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Markup => ({
  html: parts.reduce((text, part, index) => text + render(values[index - 1] ?? false) + part),
});

function render(content: Content): string {
  if (content === false) return '';
  if (typeof content !== 'object') return escapeXml(String(content));
  return 'html' in content ? content.html : content.map(render).join('');
}

export const dataUrl = (file: string, mediaType: string): Markup => ({
  html: `data:${mediaType};base64,${readFileSync(file, 'base64')}`,
});

export const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;
