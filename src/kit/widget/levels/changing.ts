import { announceLevelChange, type LinkedGame } from '../index.js';

/** Readies a game for a level's options. The level that is left hears of its own end first, even if that is still being shown. */
export function leaveLevel(game: LinkedGame, isForAnother: boolean): void {
  if (game.status === 'over') game.reset();
  if (isForAnother) announceLevelChange(game);
}

/** Takes the visitor to the level that they chose, once its heading has been rendered. */
export function showLevel(game: LinkedGame, rendered: Promise<unknown>, heading: HTMLElement | undefined): void {
  void rendered.then(() => {
    game.scrollIntoView({ block: 'nearest' });
    heading?.scrollIntoView({ block: 'nearest' });
  });
  game.focus({ preventScroll: true });
}
