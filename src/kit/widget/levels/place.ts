// The landscape that the levels' path runs through. Across, one unit is the step from a level to the next.
import { html, type TemplateResult } from 'lit';

/** The land before the first level and after the last, in steps. */
const MARGIN = 0.75;

/** How far down the map, in pixels, the path is at a level. Levels in between lie on the same wave. */
const depthAt = (level: number) => 104 + 27 * Math.sin(level * 1.15 + 0.9) + 8 * Math.sin(level * 0.47);

const lineOf = (from: number, to: number, depth: (level: number) => number) =>
  `M${Array.from({ length: Math.round((to - from) * 8) + 1 }, (_, step) => `${from + step / 8} ${depth(from + step / 8).toFixed(1)}`).join('L')}`;

/** A value for `.style` that stands something at a level, or that far from the path. */
export const standAt = (level: number, count: number, depth = depthAt(level)): string =>
  `inset-inline-start:${(100 * (level + MARGIN)) / (count - 1 + 2 * MARGIN)}%;top:${Math.round(depth)}px`;

/** Hills, trees a flag at the end, and the path, which is paved as far as the level `reached`. */
export function scenery(count: number, reached: number): TemplateResult {
  const hills = (depth: (level: number) => number) => `${lineOf(-1, count, depth)}V190H-1z`;
  // Each stands on the side of the path that has the more room.
  const length = Math.max(12, 2 * count);
  const props = Array.from({ length }, (_, index) => {
    const level = ((index + 0.5 + Math.sin(index * 5) / 4) / length) * (count + 0.5) - MARGIN;
    const isBehind = depthAt(level) > 104;
    const depth = isBehind ? 66 + 7 * Math.sin(index * 3) : 181 + 6 * Math.sin(index * 3);
    const kind = Math.sin(index * 2.1) > 0.3 ? 'other' : '';
    return html`<i class="prop ${kind} ${isBehind ? 'far' : ''}" .style=${standAt(level, count, depth)}></i>`;
  });
  return html`
    <svg class="land" viewBox="${-MARGIN} 0 ${count - 1 + 2 * MARGIN} 190" preserveAspectRatio="none" aria-hidden="true">
      <path class="hills" d=${hills((level) => 38 + 13 * Math.sin(level * 1.3) + 6 * Math.sin(level * 3.1))} />
      <path class="ground" d=${hills((level) => 52 + 7 * Math.sin(level * 0.8 + 2))} />
      <path class="verge" d=${lineOf(-1, count - 1, depthAt)} />
      <path class="road" d=${lineOf(-1, reached, depthAt)} />
      <path class="steps" d=${lineOf(-1, count - 1, depthAt)} />
    </svg>
    ${props}<i class="finish" .style=${standAt(count - 0.55, count, depthAt(count - 1))}></i>
  `;
}
