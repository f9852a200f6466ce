import type { GameSpec } from '../../session/spec.js';
import type { Size } from '../geometry.js';
import type { ElementTypes, PictureStage } from '../stage.js';
import type { Catalogs } from '../text/messages.js';

/** As much of a game as it takes to paint its opening position. */
export interface Board<T extends ElementTypes = ElementTypes> extends Pick<
  GameSpec<T['game'], T['settings']>,
  'rules' | 'settings'
> {
  readonly colors: Readonly<Record<T['color'], string>>;
  /** The colour that the game's styles put behind the canvas, where the painter leaves that clear. */
  readonly backdrop?: T['color'];
  /** Only where the painter writes words. */
  readonly messages?: Catalogs<T['text']>;
  /** As `View.size`. */
  size(stage: PictureStage<T>, room: number): Size;
  /** Paints the world as it stands, as a view does after `reset`. */
  paint(stage: PictureStage<T>, context: CanvasRenderingContext2D): void;
}
