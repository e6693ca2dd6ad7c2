import { expect, test } from 'vitest';
import { Recorder } from '../../dist/drawing/index.js';
import { factory, marksOf, ORCHARD_SPECIES, overhang } from './marks.js';

const crop = (species, seed = 1) => factory.createTree({ species, seed }).harvest({ age: 300 });
const namesOf = (draw) => marksOf(draw).images.map(({ image }) => image);

test('a basket is drawn back, contents, front', () => {
  const basket = factory.createBasket();
  basket.add(crop('apple').slice(0, 2));
  basket.add(crop('grape').slice(0, 1));
  expect(namesOf((painter) => basket.draw(painter))).toEqual(['basket', 'apple', 'apple', 'grapes', 'basket-front']);
});

test('fruit that is still landing goes between the pile and the front', () => {
  const basket = factory.createBasket();
  const [landing] = crop('orange');
  basket.add(crop('apple'));
  const names = namesOf((painter) => basket.draw(painter, 1, () => landing.draw(painter)));
  expect(names).toEqual(['basket', 'apple', 'orange', 'basket-front']);
});

test('an emptied basket holds and shows nothing', () => {
  const basket = factory.createBasket();
  basket.add(crop('apple'));
  basket.empty();
  expect(basket.count).toBe(0);
  expect(namesOf((painter) => basket.draw(painter))).toEqual(['basket', 'basket-front']);
});

test('the pile rises as it fills, and fruit that has landed stays put', () => {
  const basket = factory.createBasket();
  basket.add(crop('apple'));
  const [few, many] = [3, 25].map((shown) => marksOf((painter) => basket.draw(painter, shown)).images.slice(1, -1));
  const top = (pile) => Math.min(...pile.map(({ y }) => y));
  expect(top(many)).toBeLessThan(top(few) - 20);
  expect(many.slice(0, 3)).toEqual(few);
});

test.each(ORCHARD_SPECIES)('over 60 fruit of %s stay inside its bounds', (species) => {
  const basket = factory.createBasket();
  for (const seed of [1, 2, 3, 4]) basket.add(crop(species, seed));
  const { bounds } = new Recorder().record('', (painter) => basket.draw(painter));
  expect(basket.count).toBeGreaterThan(60);
  expect(overhang(bounds, basket.bounds)).toBeLessThanOrEqual(0);
});

test('its seed decides how the fruit lies', () => {
  const place = (seed) => factory.createBasket({ seed }).placeOf(4);
  expect(place(1)).toEqual(place(1));
  expect(place(1)).not.toEqual(place(2));
});
