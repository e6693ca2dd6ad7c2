import { h, withAttributes, withChildren } from './dom.js';
import { type IconName, icon } from './icons.js';
import { attempt } from './notices.js';

export interface ButtonOptions {
  readonly icon?: IconName;
  /** Shows the icon alone. The label is then its tooltip and its accessible name. */
  readonly isBare?: boolean;
  readonly kind?: 'primary' | 'danger';
  readonly tip?: string;
  readonly isEnabled?: () => boolean;
  /** Makes it a toggle. */
  readonly isOn?: () => boolean;
}

export function button(label: string, act: () => unknown, options: ButtonOptions = {}): HTMLButtonElement {
  const { isBare, kind, tip, isEnabled, isOn } = options;
  const attributes = {
    type: 'button',
    class: `button ${isBare ? 'bare' : ''} ${kind ?? ''}`,
    title: tip ?? (isBare && label),
    'aria-label': isBare && label,
  };
  const element = h('button', attributes, options.icon && icon(options.icon), !isBare && label);
  element.addEventListener('click', () => attempt(act));
  return withAttributes(element, () => ({ disabled: isEnabled?.() === false, 'aria-pressed': isOn && String(isOn()) }));
}

export function playButton(player: { readonly isPlaying: boolean; toggle(): void }): HTMLButtonElement {
  const element = h('button', { type: 'button', class: 'button bare primary round', title: 'Play or pause (Space)' });
  element.addEventListener('click', () => player.toggle());
  withAttributes(element, () => ({ 'aria-label': player.isPlaying ? 'Pause' : 'Play' }));
  return withChildren(
    element,
    () => [player.isPlaying],
    () => [icon(player.isPlaying ? 'pause' : 'play')],
  );
}
