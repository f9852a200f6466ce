import type { Control } from '../../kit/index.js';
import { BETS } from '../../logic/dice-craps/bets.js';
import { cursorOf, handler, moveCursor } from './controls.js';
import type { Hand } from './input.js';
import { isCasino, type Scene } from './scene.js';
import type { CrapsStage } from './settings.js';

const STEPS = { Left: [-1, 0], Up: [0, -1], Down: [0, 1], Right: [1, 0] } as const;

export function controlsOf(stage: CrapsStage, scene: Scene, hand: Hand): Control[] {
  const move = (command: 'roll' | 'take' | 'undo', work: () => unknown) => ({
    command,
    label: stage.text(command),
    press: (repeat: boolean) => void (repeat || handler(stage, hand, work)()),
  });
  const roll: Control = { ...move('roll', () => hand.roll()), keys: ['Space', 'Enter', 'KeyR'], buttons: ['x'] };
  if (!isCasino(stage)) return [roll];

  function take(): void {
    const { name } = cursorOf(stage, scene);
    if (BETS[name]) hand.take(name);
  }

  return [
    ...Object.entries(STEPS).map(([way, [across, down]]) => ({
      command: way.toLowerCase(),
      label: stage.text('key-move'),
      keys: [`Arrow${way}`],
      isFixed: true,
      press: () => void moveCursor(stage, scene, across, down),
    })),
    roll,
    { ...move('take', take), keys: ['Delete', 'Backspace'], buttons: ['b'] },
    { ...move('undo', () => hand.undo()), keys: ['KeyU'], buttons: ['y'] },
  ];
}
