// An arcade at night: lit tubes, capitals, and a grid that runs to the horizon.
import { linear, points, roundBox, trace } from '../../drawing.js';
import { addSkin } from '../registry.js';

const css = String.raw;

const LINE = '#ff5ce12e';

addSkin('neon', {
  texture(context, box, unit) {
    const { width, height } = box;
    const horizon = height * 0.6;
    const floor = height - horizon;
    roundBox(
      context,
      box,
      0,
      linear(context, 0, 0, 0, height, '#0006', '#0002', '#b41cff14', '#ff2bd630', '#0002', '#00e5ff1a'),
    );
    for (let step = 0; step < 8; step++) {
      const y = horizon + floor * (step / 7) ** 2;
      trace(context, points(0, y, width, y), LINE, unit / 16);
    }
    for (let side = -12; side <= 12; side++)
      trace(
        context,
        points(width / 2 + side * unit * 1.2, horizon, width / 2 + side * unit * 5, height),
        LINE,
        unit / 16,
      );
  },
  cssText: css`
    .frame {
      --_skin-surface: light-dark(#f1edff, #0b0722);
      --_skin-text: light-dark(#1a0f4a, #e9fcff);
      --_skin-accent: light-dark(#a8009a, #ff6be6);
      --_skin-radius: 8px;
      --_skin-font: Bahnschrift, 'DIN Alternate', 'Roboto Condensed', system-ui;
      --_skin-lettering: ui-monospace, 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
      --_skin-ground: #1a0f45;
      --_skin-rim: light-dark(#3d1d94, #2a1470);
      --_skin-ink: #8ff6ff;
      --_skin-mark: #ffee33;
      --_skin-warn: #ff8ad8;
      --_skin-piece-1: #ff3d8b;
      --_skin-piece-2: #14d8ff;
      --_skin-piece-3: #39ff88;
      --_skin-piece-4: #fbff2e;
      --_skin-piece-5: #c566ff;
      --_skin-piece-6: #ff8a1f;
      --_skin-piece-7: #e3fbff;
      --_tube: color-mix(in srgb, #00c8f0 70%, var(--_text));
    }
    [part='frame']:not(.controls-none),
    .frame:not([part]) .panel {
      border-color: var(--_accent);
      box-shadow:
        inset 0 0 0 1px var(--_accent),
        inset 0 0 9px color-mix(in srgb, var(--_accent) 70%, transparent);
    }
    .card {
      border: 2px solid var(--_accent);
      box-shadow: 0 0 18px var(--_accent);
    }
    .stat,
    [name='stat']::slotted(*),
    .button:not(.quiet) {
      border-color: transparent;
      box-shadow:
        inset 0 0 0 1px var(--_tube),
        inset 0 0 7px color-mix(in srgb, var(--_tube) 45%, transparent);
    }
    .button.primary {
      box-shadow:
        inset 0 0 0 1px #fff9,
        0 0 12px color-mix(in srgb, var(--_accent) 70%, transparent);
    }
    dd {
      font-family: var(--_lettering);
    }
    .title {
      color: var(--_accent);
      font-family: var(--_lettering);
      font-style: italic;
      font-synthesis: weight;
      text-transform: uppercase;
      word-spacing: -0.2em;
    }
    .title,
    .stat dd {
      text-shadow: 0 0 0.5em color-mix(in srgb, currentColor 45%, transparent);
    }
    .place {
      --_skin-sky: #0d0630;
      --_skin-dusk: #ff3d9e;
      --_skin-far: #3a1580;
      --_skin-land: #150a3d;
      --_skin-road: #1fdcff;
      --_skin-sun: #ffd23d;
      --_skin-leaf: #ff5ce1;
      --_skin-other-leaf: #7a4dff;
      --_skin-trunk: #ff5ce1;
      --_crown: path('M16 14Q6 8 0 18 2 4 14 10 10 2 3 4q10-7 13 5Q19-3 29 4q-7-2-11 6 12-6 14 8-6-10-16-4z');
      --_other-crown: path('M3 42V16h9V4h12v20h6v18zM15 8v3h6V8zm0 7v3h6v-3zm-9 6v3h6v-3zm9 7v3h11v-3z');
    }
  `,
});
