import type { Random } from '../core/random.js';
import type { Options } from './options.js';
import { length, type Scene } from './scene.js';

interface Layout {
  /** The centres of the lattice's free cells. */
  readonly places: [x: number, y: number][];
  /** How far a ball may lie from such a centre and stay in its cell. */
  readonly playX: number;
  readonly playY: number;
}

/** The widest lattice that has a cell for every ball but the first, clear of the first; or else the tightest. */
export function findLayout({ boxWidth, boxHeight, balls, radius, startPosition }: Options): Layout {
  const diameter = 2 * radius;
  for (let wanted = Math.sqrt((boxWidth * boxHeight) / balls); ; wanted *= 0.95) {
    const pitch = Math.max(wanted, diameter);
    const columns = Math.floor(boxWidth / pitch) || 1;
    const rows = Math.floor(boxHeight / pitch) || 1;
    const playX = boxWidth / columns / 2 - radius;
    const playY = boxHeight / rows / 2 - radius;
    const places: Layout['places'] = [];
    for (let cell = 0; cell < columns * rows; cell++) {
      const x = (((cell % columns) + 0.5) * boxWidth) / columns;
      const y = ((Math.floor(cell / columns) + 0.5) * boxHeight) / rows;
      const clearX = Math.max(0, Math.abs(x - startPosition[0]) - playX);
      const clearY = Math.max(0, Math.abs(y - startPosition[1]) - playY);
      if (length(clearX, clearY) >= diameter) places.push([x, y]);
    }
    if (places.length >= balls - 1 || pitch === diameter) return { places, playX, playY };
  }
}

/** Adds the other balls, with no overlap, at the first ball's speed. */
export function scatter(scene: Scene, options: Options, random: Random): void {
  const { places, playX, playY } = findLayout(options);
  const speed = length(...options.velocity);
  const signed = () => 2 * random.next() - 1;
  for (const [x, y] of random.shuffle(places).slice(0, options.balls - 1)) {
    let towardX, towardY, reach;
    // A point in the unit disc gives an even direction without trigonometry.
    do reach = length((towardX = signed()), (towardY = signed()));
    while (reach > 1 || reach === 0);
    const ball = scene.count++;
    scene.x[ball] = x + signed() * playX;
    scene.y[ball] = y + signed() * playY;
    scene.vx[ball] = (towardX / reach) * speed;
    scene.vy[ball] = (towardY / reach) * speed;
  }
}
