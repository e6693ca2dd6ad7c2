import type { Supplies } from '../link/supplies.js';
import { Lab } from './lab.js';

const KEY = 'lab';

/** The lab as this tab left it, or else a new one. */
export function rememberedLab(supplies: Supplies): Lab {
  const lab = recalled(supplies) ?? new Lab(supplies);
  addEventListener('pagehide', () => {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(lab.state));
    } catch {
      // A browser that is set to keep nothing starts afresh.
    }
  });
  return lab;
}

/** Nothing, if the browser has kept nothing, or what another version kept cannot be grown. */
function recalled(supplies: Supplies): Lab | undefined {
  try {
    const kept = sessionStorage.getItem(KEY);
    if (!kept) return undefined;
    const lab = new Lab(supplies);
    lab.restore(JSON.parse(kept));
    return lab.stage && lab;
  } catch {
    return undefined;
  }
}
