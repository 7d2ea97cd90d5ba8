// Bipartite matching by augmenting paths, from an assignment that is nearly right.

import type { Rng } from '../../../core/rng.ts';

export interface Place<Item> {
  item: Item;
  allows(item: Item): boolean;
}

/** Exchanges items among the places until as many as possible hold one that they allow. It moves few. */
export function fillPlaces<Item>(places: readonly Place<Item>[], rng: Rng): void {
  const wrong = places.filter((place) => !place.allows(place.item));
  if (wrong.length === 0) return;
  const filled = rng.shuffle(places.filter((place) => !wrong.includes(place)));
  const spare = rng.shuffle(wrong.map(({ item }) => item));

  const fill = (place: Place<Item>, tried: Set<Place<Item>>): boolean => {
    const index = spare.findIndex((item) => place.allows(item));
    if (index >= 0) {
      place.item = spare.splice(index, 1)[0] as Item;
      return true;
    }
    for (const other of filled) {
      const { item } = other;
      if (tried.has(other) || !place.allows(item) || !fill(other, tried.add(other))) continue;
      place.item = item;
      return true;
    }
    return false;
  };

  const unfilled: Place<Item>[] = [];
  for (const place of wrong) (fill(place, new Set()) ? filled : unfilled).push(place);
  for (const place of unfilled) place.item = spare.pop() as Item;
}
