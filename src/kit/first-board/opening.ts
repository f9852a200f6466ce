import { camelCase } from '../../logic/core/options.js';
import { freshSeed } from '../../logic/core/random.js';
import { Runner } from '../../logic/core/runner.js';
import { dailySeed, dayAt, zoneOf } from '../../session/calendar.js';
import { resolve, type Loose, type Settings } from '../../session/options.js';
import type { GameSpec } from '../../session/spec.js';

function hasStoredData(tag: string): boolean {
  try {
    return Object.keys(localStorage).some((name) => name.startsWith(`arcade-elements:${tag}:`));
  } catch {
    return false;
  }
}

/** The game that an element will open with. Undefined where a dealer or a saved game may decide that. */
export function openingOf(
  element: Element,
  spec: Pick<GameSpec, 'rules' | 'settings'>,
): { runner: Runner; settings: Settings; drawnSeed: string } | undefined {
  const attributes = [...element.attributes].map(({ name, value }) => [camelCase(name), value]);
  // A script may have set properties already.
  const properties = Object.entries(element).filter(([, value]) => value != null);
  const inputs: Loose = Object.fromEntries([...attributes, ...properties]);
  const { rules, settings } = resolve(spec, inputs);
  const { seed, daily, autoplay, persist, tries } = settings;
  if (inputs.dealer || (daily && autoplay)) return undefined;
  if ((persist !== null || tries) && hasStoredData(spec.rules.name)) return undefined;
  const drawnSeed = freshSeed();
  const opening = daily ? dailySeed(seed, dayAt(Date.now(), zoneOf(daily))) : (seed ?? drawnSeed);
  return { runner: new Runner(spec.rules, rules, opening), settings, drawnSeed };
}
