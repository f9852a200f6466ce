import { circle, drawText, fade, ink, inset, middleOf } from '../../kit/index.js';
import { chipColor, chipText } from './chips.js';
import { openPage, spotOrTab, type Spot } from './layout.js';
import type { Text } from './messages.js';
import type { Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';
import { paintVariant } from './variants.js';
import { sum } from './wording.js';

const LABELS: Record<string, Text> = {
  main: 'main-bets',
  centre: 'more-bets',
  rare: 'rare-bets',
  explain: 'explain',
};

/** Whether a spot is a tab or a button on the cloth. */
export const isButton = (name: string): boolean => name in LABELS;

export const buttonText = (stage: CrapsPictureStage, name: string): string => stage.text(LABELS[name]);

export const isPressed = (stage: CrapsPictureStage, { page, tool }: Scene, name: string): boolean =>
  name === tool || name === openPage(stage.size, page);

/** The tabs and Explain. A closed tab shows how much is staked on its page. */
export function paintButtons(
  context: CanvasRenderingContext2D,
  stage: CrapsPictureStage,
  scene: Scene,
  spots: Spot[],
): void {
  const { 'felt-ink': light, 'felt-accent': gold, felt } = stage.colors;
  const bets = Object.entries(scene.state.bets).map(([name, stake]) => ({ stake, at: spotOrTab(spots, name) }));
  for (const spot of spots.filter(({ name }) => isButton(name))) {
    const { x, y } = middleOf(spot);
    const draw = (paper: CanvasRenderingContext2D, variant: number) => {
      const [isOn, isStaked] = [variant % 2, variant > 1];
      const isTab = spot.name !== 'explain';
      const box = inset(spot, 1);
      paper.beginPath();
      paper.roundRect(box.x, box.y, box.width, box.height + Number(isTab), isTab ? [9, 9, 0, 0] : 16);
      ink(paper, isOn ? (isTab ? light : gold) : '#0003');
      ink(paper, fade(light, 0.5), 1);
      const text = buttonText(stage, spot.name);
      drawText(paper, text, x, y + (isStaked ? -6 : 1), 12, stage.font, isOn ? felt : light, box.width - 6);
    };
    const staked = sum(bets.map(({ stake, at }) => (at === spot ? stake : 0)));
    const looks = { key: spot.name, box: inset(spot, -1), count: 4, draw };
    paintVariant(context, stage, looks, Number(isPressed(stage, scene, spot.name)) + (staked ? 2 : 0));
    if (!staked) continue;
    const amount = chipText(stage, staked);
    const chipX = x - 3.5 * amount.length - 2;
    circle(context, chipX, y + 8, 5, stage.colors[chipColor(staked)]);
    circle(context, chipX, y + 8, 5, stage.colors['chip-ink'], 1.5);
    drawText(context, amount, x + 7, y + 9, 12, stage.font, gold);
  }
}
