/** Kinetic and potential energy, for balls of unit mass under downward gravity. */
export function energy({ y, vx, vy, gravity, boxHeight }) {
  return y.reduce(
    (total, depth, ball) => total + (vx[ball] ** 2 + vy[ball] ** 2) / 2 + gravity * (boxHeight - depth),
    0,
  );
}

/** The mean and the worst overlap among the pairs that overlap, as shares of the radius. */
export function overlaps({ x, y, radius }) {
  const order = [...x.keys()].sort((first, second) => x[first] - x[second]);
  const depths = [];
  order.forEach((ball, index) => {
    for (let next = index + 1; next < order.length && x[order[next]] - x[ball] < 2 * radius; next++) {
      const depth = 2 - Math.hypot(x[order[next]] - x[ball], y[order[next]] - y[ball]) / radius;
      if (depth > 0) depths.push(depth);
    }
  });
  return {
    mean: depths.reduce((total, depth) => total + depth, 0) / (depths.length || 1),
    worst: depths.reduce((most, depth) => Math.max(most, depth), 0),
  };
}

export function allInside({ x, y, radius, boxWidth, boxHeight }) {
  const within = (size) => (centre) => centre >= radius && centre <= size - radius;
  return x.every(within(boxWidth)) && y.every(within(boxHeight));
}
