// A puzzle page: ink on squared paper, and in the dark, chalk on slate.
import { points, radial, roundBox, scatter, trace } from '../../drawing.js';
import { addSkin } from '../registry.js';

const css = String.raw;

const RULE = '#5b8fc42b';

addSkin('paper', {
  texture(context, box, unit) {
    const { width, height } = box;
    roundBox(context, box, 0, radial(context, width / 2, height / 2, 18 * unit, '#fff0', '#a8803a08', '#a8803a26'));
    for (let at = unit; at < 24 * unit; at += unit) {
      trace(context, points(at, 0, at, height), RULE, unit / 24);
      trace(context, points(0, at, width, at), RULE, unit / 24);
    }
    context.fillStyle = '#8a785a26';
    for (let fibre = 0; fibre < 500; fibre++)
      context.fillRect(scatter(fibre) * width, scatter(fibre + 0.5) * height, unit / 7, unit / 20);
  },
  cssText: css`
    .frame {
      --_skin-surface: light-dark(#f6eedb, #24221f);
      --_skin-text: light-dark(#2a241d, #f1ead8);
      --_skin-accent: light-dark(#a52f1a, #f2b56b);
      --_skin-radius: 5px;
      --_skin-font: Charter, 'Bitstream Charter', Cambria, 'Noto Serif', serif;
      --_skin-ground: light-dark(#fffaee, #2c3336);
      --_skin-rim: light-dark(#d9c49a, #57493a);
      --_skin-ink: light-dark(#2a241d, #f1ead8);
      --_skin-mark: light-dark(#1d4f91, #ffd98a);
      --_skin-warn: light-dark(#a52f1a, #ffa899);
      --_skin-piece-1: light-dark(#cf3b32, #f28b82);
      --_skin-piece-2: light-dark(#2f6fb8, #86b9f0);
      --_skin-piece-3: light-dark(#35874a, #8fd19e);
      --_skin-piece-4: light-dark(#b58800, #f3dc7c);
      --_skin-piece-5: light-dark(#8452ab, #c6a3e8);
      --_skin-piece-6: light-dark(#d9691a, #f5ac6e);
      --_skin-piece-7: light-dark(#4f858c, #d5e8ea);
      --_tint: color-mix(in srgb, light-dark(#fff, #000) 30%, var(--_surface));
      --_pen: var(--arcade-border, color-mix(in srgb, var(--_text) 80%, var(--_surface)));
    }
    [part='frame']:not(.controls-none),
    .frame:not([part]) .panel {
      border-color: var(--_pen);
      box-shadow:
        inset 0 0 0 1px var(--_pen),
        inset 0 0 0 3px var(--_surface),
        inset 0 0 0 4px var(--_border);
    }
    .card {
      border: 2px solid var(--_pen);
      box-shadow: 5px 6px #0005;
    }
    .stat,
    [name='stat']::slotted(*) {
      box-shadow:
        inset 0 2px var(--_pen),
        inset 0 -1px var(--_pen);
      border-radius: 0;
    }
    .title {
      font-style: italic;
      font-synthesis: weight;
    }
    .button:not(.quiet) {
      border-color: var(--_pen);
      box-shadow: inset -2px -2px var(--_pen);
    }
    .place {
      --_skin-sky: light-dark(#fffaee, #2c3336);
      --_skin-dusk: light-dark(#f6e7c4, #3a4244);
      --_skin-far: light-dark(#dfd0ab, #485152);
      --_skin-land: light-dark(#ecdfbf, #394240);
      --_skin-road: light-dark(#b5553f, #d9c9a3);
      --_skin-sun: light-dark(#e9b95c, #f1ead8);
      --_skin-leaf: light-dark(#4d5f45, #9db89a);
      --_skin-other-leaf: light-dark(#857459, #8b9492);
      --_skin-trunk: light-dark(#2a241d, #f1ead8);
      --_crown: path('m16 0 8 12h-4l8 11h-5l8 11H1l8-11H4l8-11H8z');
      --_other-crown: path('M0 42 12 14l6 12 4-6 10 22zM12 19l-4 9 4-2 3 2z');
    }
  `,
});
