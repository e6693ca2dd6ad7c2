/**
 * JavaScript leaves the last digits of `Math.sin`, `Math.atan2` and `**` to the engine, and one digit could tip a choice
 * between two branches. So a tree is built with these series, which use only the operations that IEEE 754 rounds
 * exactly. They are good to 1e-9. Posing a built tree makes no choices, and is free to use `Math`.
 */

export const TURN = 2 * Math.PI;

/** The same angle, from -π to π. */
export const wrapped = (angle: number): number => angle - TURN * Math.round(angle / TURN);

export function sin(angle: number): number {
  const x = wrapped(angle);
  let sum = 1;
  for (let power = 21; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return x * sum;
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2);

export function atan2(y: number, x: number): number {
  if (x < 0) return (y < 0 ? -Math.PI : Math.PI) - atan2(y, -x);
  if (y === 0) return 0;
  // The series is quick only for small angles, so the angle is halved twice.
  const half = y / (x + Math.sqrt(x * x + y * y));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let power = 23; power > 0; power -= 2) sum = 1 / power - sum * quarter * quarter;
  return 4 * quarter * sum;
}
