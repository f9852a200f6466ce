import { TURN, ink, trace } from '../../kit/index.js';

type Vector = readonly [x: number, y: number, z: number];

/** The angles from a pentagon's centre to the next pentagon's, and to its own corners. */
const NEIGHBOUR = Math.atan(2);
const CORNER = 0.35;

const FIFTHS = [0, 1, 2, 3, 4].map((index) => (index * TURN) / 5);

/** Turns a vector about the z axis, and then renames the axes, so that three calls turn it about each in turn. */
function turn([x, y, z]: Vector, angle: number): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * sin + y * cos, z, x * cos - y * sin];
}

const rotate = (vector: Vector, aboutZ: number, aboutX: number, aboutY: number): Vector =>
  turn(turn(turn(vector, aboutZ), aboutX), aboutY);

/** Each corner of the six pentagons on one half of the ball, and the far end of its seam. The other half lies opposite. */
const PENTAGONS = [0, ...FIFTHS].map((longitude, index) =>
  FIFTHS.map((bearing) =>
    [CORNER, NEIGHBOUR / 2].map((spread) => {
      const corner = rotate([0, Math.sin(spread), Math.cos(spread)], bearing, index ? NEIGHBOUR : 0, 0);
      return rotate(corner, longitude + (index ? TURN / 2 : 0), 0, 0);
    }),
  ),
);

/** Draws the panels of a football of radius 1, rolled across and down. */
export function drawPanels(context: CanvasRenderingContext2D, across: number, down: number): void {
  for (const side of [1, -1]) {
    for (const pentagon of PENTAGONS) {
      const spokes = pentagon.map((spoke) =>
        spoke.map((point) => {
          const [x, y, z] = rotate(point, 0.3, -down, across);
          // What is behind the ball is drawn out to its rim.
          const scale = side / (side * z < 0 ? Math.hypot(x, y) : 1);
          return { x: x * scale, y: y * scale, visible: side * z > 0 };
        }),
      );
      for (const spoke of spokes) if (spoke.some(({ visible }) => visible)) trace(context, spoke, '#909090', 0.03);
      const corners = spokes.map(([corner]) => corner);
      if (!corners.some(({ visible }) => visible)) continue;
      trace(context, corners, '#242424');
      ink(context, '#242424', 0.03);
    }
  }
}
