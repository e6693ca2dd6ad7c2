import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anim } from '../support/cli.js';
import { madeOf } from './inputs.js';
import { fuzz } from './reading.js';

const optional = (name, ...values) => fc.constantFrom('', ...values.map((value) => ` ${name}="${value}"`));
const symbols = fc.oneof(
  { weight: 12, arbitrary: madeOf([...'FFFfXLA+-|1 −', '[+F]', '[-X]', '[L]', '[A]', '[]', '[[f]F]'], 6) },
  madeOf([...'F[](_é'], 4),
);
const rule = fc
  .tuple(fc.constantFrom(...'FFFXXXfLA1+'), symbols, optional('chance', 0, 1e-9, 0.3, 0.5, 1))
  .map(([letter, to, chance]) => `<rule for="${letter}" to="${to}"${chance}/>`);

test('any grammar grows a plant within the limits, in any wind and season, or is refused at its place', () => {
  const scenes = fc
    .tuple(
      symbols,
      optional('generations', 0, 1, 3, 50),
      optional('angle', 0, 5e-324, '90deg', '180deg', -1e9),
      fc.array(rule, { maxLength: 3 }),
      fc.constantFrom(0, 1, 2.5, 3.2),
      fc.nat(),
    )
    .map(([axiom, generations, angle, rules, season, seed]) =>
      anim(
        `<species name="S" axiom="F${axiom}"${generations}${angle}>${rules.join('')}</species>
        <tree species="S" seed="${seed}" grow="20" harvest="55"/><basket/>
        <channel name="wind"><keyframe frame="0" value="1"/></channel>
        <channel name="season"><keyframe frame="0" value="${season}"/></channel>`,
        { numframes: 120 },
      ),
    );
  fuzz(scenes, 40, 0.3, ({ film }) => {
    const [{ limbs, leaves, fruit }] = film.inspect(50).trees;
    expect([limbs <= 20_000, leaves <= 5000, fruit <= 1000]).toEqual([true, true, true]);
  });
});
