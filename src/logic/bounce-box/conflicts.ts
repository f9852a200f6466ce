import { OptionError } from '../core/errors.js';
import { findLayout } from './layout.js';
import type { Options } from './options.js';

export function checkOptions(options: Options): void {
  const { boxWidth, boxHeight, balls, radius, startPosition, gravity } = options;
  const box = `a ${boxWidth} × ${boxHeight} box`;
  const sizes = ['radius', 'boxWidth', 'boxHeight'];
  const juggle = options.rules === 'juggle';

  const largest = Math.min(boxWidth, boxHeight) / (juggle ? 4 : 2);
  if (radius > largest) {
    throw new OptionError(
      `A ball ${2 * radius} wide does not fit ${box}: radius must be at most ${largest}, not ${radius}`,
      sizes,
    );
  }
  const [x, y] = startPosition;
  if (Math.min(x, y, boxWidth - x, boxHeight - y) < radius) {
    const allowed = `from ${radius} ${radius} to ${boxWidth - radius} ${boxHeight - radius}`;
    throw new OptionError(`startPosition must be ${allowed} in ${box}, not ${x} ${y}`, ['startPosition', ...sizes]);
  }
  if (juggle && balls > 1) throw new OptionError(`balls must be 1 in juggle, not ${balls}`, ['balls', 'rules']);
  if (juggle && gravity[1] < 1)
    throw new OptionError(`gravity must be at least 1 down in juggle, not ${gravity[1]}`, ['gravity', 'rules']);
  if (!juggle && options.target)
    throw new OptionError(`target ${options.target} needs the juggle rules`, ['target', 'rules']);

  const half = Math.floor((boxWidth * boxHeight) / (2 * Math.PI * radius * radius));
  const most = Math.min(half, findLayout(options).places.length + 1);
  if (balls > most) {
    const why = most < half ? 'beside the first ball' : 'as they may cover only half of it';
    throw new OptionError(`balls must be at most ${most} at radius ${radius} in ${box}, ${why}, not ${balls}`, [
      'balls',
      ...sizes,
    ]);
  }
}
