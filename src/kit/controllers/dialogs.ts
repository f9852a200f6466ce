import { Channel } from '../../session/channel.js';
import type { Game } from '../../session/game.js';
import type { Ref } from '../ref.js';
import type { Locale } from './locale.js';

/** Something that cannot be undone, put to the visitor first. */
export interface Question {
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
  readonly act: () => void;
}

/** What starting over costs, by the tries that are left. */
const LAST_TRIES = ['ask-restart-no-try', 'ask-restart-last-try'];

interface Needs {
  game(): Game;
  readonly text: Locale['text'];
  /** How many more games the visitor may begin today. */
  triesLeft(): number;
  pause(): void;
  resume(): void;
  restart(): void;
}

/** What the visitor has brought up over the game: the menu or a question. It also knows if the end screen is put aside. */
export class Dialogs {
  readonly onChange = new Channel();
  /** The control that takes focus when a dialog opens. */
  readonly first: Ref = {};
  current?: 'menu' | Question;
  isEndAside = false;
  readonly #needs: Needs;
  #resumesOnClose = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  gameChanged(): void {
    this.isEndAside = false;
    // The bot's games follow one another under an open menu.
    if (this.current !== 'menu') this.current = undefined;
  }

  /** Nothing moves under a dialog. Afterwards a visitor's clock waits for the visitor, and all else goes on. */
  open(dialog: 'menu' | Question): void {
    const { canPause, status, isTimed } = this.#needs.game();
    if (canPause && status === 'playing') {
      this.#resumesOnClose = !isTimed;
      this.#needs.pause();
    }
    this.current = dialog;
    this.onChange.publish();
  }

  readonly close = (): void => {
    if (this.#resumesOnClose) this.#needs.resume();
    this.#resumesOnClose = false;
    this.current = undefined;
    this.onChange.publish();
  };

  /** Asks before `act` brings another game if there is a move or a day's try to lose, and otherwise acts at once. */
  startOver(act = this.#needs.restart): void {
    const { isUnderWay, runner, day } = this.#needs.game();
    const { text } = this.#needs;
    const tries = this.#needs.triesLeft();
    if (isUnderWay && (runner.actions || day || tries < Infinity))
      return this.open({
        text: text(LAST_TRIES[tries] ?? 'ask-restart'),
        yes: text(tries ? 'new-game' : 'end-game'),
        act,
      });
    this.close();
    act();
  }

  readonly toggleEnd = (): void => {
    this.isEndAside = !this.isEndAside;
    this.onChange.publish();
  };

  /** What Escape does. Returns whether there was anything to put away. */
  escape(): boolean {
    const { shownStatus, isVisitors } = this.#needs.game();
    if (this.current) this.close();
    else if (shownStatus === 'over' && isVisitors && !this.isEndAside) this.toggleEnd();
    else return false;
    return true;
  }
}
