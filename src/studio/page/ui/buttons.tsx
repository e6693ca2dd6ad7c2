import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icons.js';
import { attempt } from './notices.js';

export interface ButtonProps {
  readonly label: string;
  /** It may throw. Without it, the button submits its form. */
  readonly act?: () => unknown;
  readonly icon?: IconName;
  /** Shows the icon alone. The label is then its tooltip and its accessible name. */
  readonly isBare?: boolean;
  /** Classes of the style sheet, such as `primary` or `danger`. */
  readonly kind?: string;
  readonly tip?: string;
  readonly isEnabled?: boolean;
  /** Makes it a toggle. */
  readonly isOn?: boolean;
}

export const Button = ({ label, act, icon, isBare, kind = '', tip, isEnabled = true, isOn }: ButtonProps) => (
  <button
    type={act ? 'button' : 'submit'}
    class={`button ${isBare ? 'bare' : ''} ${kind}`}
    title={tip ?? (isBare ? label : undefined)}
    aria-label={isBare ? label : undefined}
    aria-pressed={isOn}
    disabled={!isEnabled}
    onClick={act && (() => attempt(act))}
  >
    {icon && <Icon name={icon} />}
    {!isBare && label}
  </button>
);

export const PlayButton = ({ player }: { player: { readonly isPlaying: boolean; toggle(): void } }) => (
  <Button
    label={player.isPlaying ? 'Pause' : 'Play'}
    icon={player.isPlaying ? 'pause' : 'play'}
    isBare
    kind="primary round"
    tip="Play or pause (Space)"
    act={() => player.toggle()}
  />
);

export const Buttons = ({ children }: { children: ComponentChildren }) => <div class="buttons">{children}</div>;
