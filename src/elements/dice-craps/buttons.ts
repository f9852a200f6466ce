import { circle, drawText, fade, inset, middleOf } from '../../kit/index.js';
import { chipColor, chipText } from './chips.js';
import { openPage, spotOrTab, type Spot } from './layout.js';
import type { Text } from './messages.js';
import type { Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';
import { sum } from './wording.js';

const LABELS: Partial<Record<string, Text>> = {
  main: 'main-bets',
  centre: 'more-bets',
  rare: 'rare-bets',
  explain: 'explain',
};

/** The label of a tab or button on the cloth, or undefined for any other spot. */
export const buttonText = (stage: CrapsPictureStage, name: string): string | undefined =>
  LABELS[name] && stage.text(LABELS[name]);

export const isPressed = (stage: CrapsPictureStage, { page, tool }: Scene, name: string): boolean =>
  name === tool || name === openPage(stage.size, page);

/** The tabs and Explain. A closed tab shows how much is staked on its page. */
export function paintButtons(
  context: CanvasRenderingContext2D,
  stage: CrapsPictureStage,
  scene: Scene,
  spots: Spot[],
): void {
  const { 'felt-ink': ink, 'felt-accent': gold, felt } = stage.colors;
  const bets = Object.entries(scene.state.bets);
  for (const spot of spots) {
    const text = buttonText(stage, spot.name);
    if (!text) continue;
    const isOn = isPressed(stage, scene, spot.name);
    const isTab = spot.name !== 'explain';
    const box = inset(spot, 1);
    const { x, y } = middleOf(spot);
    const staked = sum(bets.map(([name, stake]) => (spotOrTab(spots, name) === spot ? stake : 0)));
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height + Number(isTab), isTab ? [9, 9, 0, 0] : 16);
    context.fillStyle = isOn ? (isTab ? ink : gold) : '#0003';
    context.strokeStyle = fade(ink, 0.5);
    context.lineWidth = 1;
    context.fill();
    context.stroke();
    drawText(context, text, x, y + (staked ? -6 : 1), 12, stage.font, isOn ? felt : ink, box.width - 6);
    if (!staked) continue;
    const amount = chipText(stage, staked);
    const chipX = x - 3.5 * amount.length - 2;
    circle(context, chipX, y + 8, 5, stage.colors[chipColor(staked)]);
    circle(context, chipX, y + 8, 5, stage.colors['chip-ink'], 1.5);
    drawText(context, amount, x + 7, y + 9, 12, stage.font, gold);
  }
}
