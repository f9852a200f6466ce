import { Channel } from './channel.js';
import { withChoice, type Loose } from './options.js';

/** What the visitor has chosen: options, keys and the mute. */
export class Choices {
  /** The visitor has made this choice, or has set the mute. */
  readonly onChoose = new Channel<[choice: Loose]>();
  readonly onMute = new Channel();
  /** It is replaced, and never edited. */
  values: Loose = {};
  muted = false;

  /** An undefined value goes back to the page's. */
  choose(choice: Loose): void {
    this.values = withChoice(this.values, choice);
    this.onChoose.publish(choice);
  }

  readonly toggleMute = (): void => {
    this.muted = !this.muted;
    this.onMute.publish();
  };
}
