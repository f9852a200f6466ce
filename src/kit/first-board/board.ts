import type { Schema } from '../../logic/core/options.js';
import type { GameTypes } from '../../logic/core/rules.js';
import type { GameSpec } from '../../session/spec.js';
import type { Size } from '../geometry.js';
import type { PictureStage, StageOf } from '../stage.js';
import type { Catalogs } from '../text/messages.js';

/** As much of a game as the loader takes to paint its opening position, before the kit has come. */
export interface FirstBoard<
  G extends GameTypes = GameTypes,
  Color extends string = string,
  Settings extends Schema = Schema,
> extends Pick<GameSpec<G, Settings>, 'rules' | 'settings'> {
  readonly colors: Readonly<Record<Color, string>>;
  /** The colour that the game's styles put behind the canvas, where the painter leaves that clear. */
  readonly backdrop?: Color;
  /** Only where the painter writes words. */
  readonly messages?: Catalogs;
  /** As `View.size`. */
  size(stage: PictureStage<StageOf<G, Color, Settings>>, room: number): Size;
  /** Paints the world as it stands, as a view does after `reset`. */
  paint(stage: PictureStage<StageOf<G, Color, Settings>>, context: CanvasRenderingContext2D): void;
}
