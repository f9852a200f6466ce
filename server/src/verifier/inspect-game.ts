import { refuse } from '../config/fields.js';
import { messageOf } from '../errors.js';
import type { Inspection } from './jobs.js';
import type { Verifier } from './verifier.js';

/** Node remembers that it found no such package. */
const withAdvice = (problem: string) =>
  problem.startsWith('Cannot find package') ? `${problem}. Install it in that folder, and restart the server` : problem;

/** Starts a configuration's game once. Throws a `SetupError` that names the place of what is wrong with it. */
export async function inspectGame(
  verifier: Verifier,
  { place, source, options }: Inspection & { readonly place: string },
  placeOfOptions: string,
) {
  const answer = await verifier
    .inspect({ source, options })
    .catch((error) => ({ field: 'game', problem: withAdvice(messageOf(error)) }));
  if ('problem' in answer) refuse(answer.field === 'game' ? `${place}.game` : placeOfOptions, answer.problem);
  return answer;
}
