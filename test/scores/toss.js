// A game of turns with a clock: a throw is in the air for half a second, and lands where the wind of that tick takes it.
import { defineGame, seatPlay } from 'arcade-elements/kit';
import { choice, defineRules } from 'arcade-elements/kit/rules';

const SIDES = ['north', 'south'];

export const rules = defineRules({
  name: 'wind-toss',
  sides: SIDES,
  options: Object.fromEntries(SIDES.map((side) => [side, choice(['human', 'remote'])])),
  actions: ['throw'],
  create: () => ({ wind: 0, flight: 0, landings: [] }),
  turn: ({ flight, landings }) => (flight ? null : SIDES[landings.length % 2]),
  act: (world) => (world.flight = 30),
  tick(world, { random, end }) {
    world.wind = random.below(1000);
    if (!world.flight || --world.flight) return;
    if (world.landings.push(world.wind) === 4) end(SIDES[Number(world.landings[3] > world.landings[2])], 'farther');
  },
});

const createView = (stage) => ({ ...seatPlay(stage, rules), size: () => ({ width: 300, height: 200 }), paint() {} });
defineGame({ rules, createView, messages: { en: { title: 'Toss', intro: 'Throw in turn.' } } });
