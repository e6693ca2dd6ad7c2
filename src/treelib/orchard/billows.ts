import { between, distance } from '../heading.js';
import type { Crown, Mass } from './crown.js';

/** Neighbours nearer than this share of the sum of their radii may join. */
const NEARNESS = 0.95;
/** The share of the masses in front that take a neighbour. */
const JOINING = 0.3;

/** Pairs some masses into billows, whose leaves are lit and aimed as one, so that a crown's bulges differ in size. */
export function joinedBillows({ masses, flatness }: Crown): Map<Mass, Mass> {
  const near = masses.filter(({ far }) => !far).sort((one, other) => other.radius - one.radius);
  const billows = new Map<Mass, Mass>();
  for (const mass of near) {
    if (billows.has(mass) || billows.size >= 2 * JOINING * near.length) continue;
    const isFree = (other: Mass) => other !== mass && !billows.has(other);
    const mate = near.find(
      (other) => isFree(other) && distance(mass, other, flatness) < NEARNESS * (mass.radius + other.radius),
    );
    if (!mate) continue;
    const radius = (distance(mass, mate, flatness) * 0.8 + mass.radius + mate.radius) / 2;
    const billow = { ...between(mass, mate, 0.5), radius, far: false };
    billows.set(mass, billow).set(mate, billow);
  }
  return billows;
}
