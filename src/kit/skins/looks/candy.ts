// A sweet shop: icing, candy-cane edges, and boards of chocolate with sprinkles.
import { TURN, points, radial, roundBox, scatter, trace } from '../../drawing.js';
import { addSkin } from '../registry.js';

const css = String.raw;

const SPRINKLES = ['#ff8fc7', '#7fe3ff', '#ffe066', '#9dffb0', '#fff'];

addSkin('candy', {
  texture(context, box, unit) {
    const { width, height } = box;
    roundBox(context, box, 0, radial(context, width / 2, 0, 26 * unit, '#ffb38a1f', '#0000', '#0004'));
    context.lineCap = 'round';
    context.globalAlpha = 0.26;
    for (let index = 0; index < (width * height) / unit ** 2 / 5; index++) {
      const [x, y, angle] = [scatter(index) * width, scatter(index + 0.3) * height, scatter(index + 0.7) * TURN];
      const sprinkle = points(x, y, x + (Math.cos(angle) * unit) / 2.5, y + (Math.sin(angle) * unit) / 2.5);
      trace(context, sprinkle, SPRINKLES[index % SPRINKLES.length], unit / 6);
    }
  },
  cssText: css`
    .frame {
      --_skin-surface: light-dark(#ffe4f1, #3d1240);
      --_skin-text: light-dark(#54093a, #fff0f9);
      --_skin-accent: light-dark(#c20d6c, #ff9bd0);
      --_skin-radius: 26px;
      --_skin-font: ui-rounded, 'Hiragino Maru Gothic ProN', Nunito, 'Arial Rounded MT Bold', Calibri, system-ui;
      --_skin-ground: light-dark(#5c2d1e, #47211a);
      --_skin-rim: light-dark(#f98bbd, #a8327a);
      --_skin-ink: #fff3f8;
      --_skin-mark: #ffe27a;
      --_skin-warn: #ffb0c4;
      --_skin-piece-1: #ff6b9c;
      --_skin-piece-2: #4cc9ff;
      --_skin-piece-3: #4fe3a0;
      --_skin-piece-4: #ffe04d;
      --_skin-piece-5: #c58cff;
      --_skin-piece-6: #ff9d4d;
      --_skin-piece-7: #fff0f5;
      --_tint: color-mix(in srgb, light-dark(#fff, #000) 45%, var(--_surface));
      --_icing: color-mix(in srgb, var(--_accent) 55%, var(--_surface));
    }
    [part='frame']:not(.controls-none),
    .frame:not([part]) .panel {
      border-color: var(--_icing);
      outline: 4px dashed color-mix(in srgb, #fff 80%, var(--_surface));
      outline-offset: -5px;
      box-shadow: inset 0 0 0 4px var(--_icing);
    }
    .card {
      border: 4px solid var(--_icing);
      outline: 4px dashed color-mix(in srgb, #fff 80%, var(--_surface));
      outline-offset: -4px;
    }
    .stat,
    [name='stat']::slotted(*) {
      box-shadow:
        inset 0 0 0 2px color-mix(in srgb, var(--_accent) 22%, transparent),
        inset 0 3px 3px #0001;
    }
    .title,
    dd {
      font-weight: 900;
    }
    .title {
      color: var(--_accent);
      text-shadow: 0 2px color-mix(in srgb, light-dark(#fff, #000) 70%, transparent);
    }
    .button:not(.quiet, input) {
      border-color: var(--_icing);
      border-radius: var(--_radius);
      box-shadow:
        inset 0 5px 3px -2px #fff6,
        inset 0 -4px #0002;
    }
    .place {
      --_skin-sky: light-dark(#bfeaff, #33205e);
      --_skin-dusk: light-dark(#ffe0f2, #8a3a86);
      --_skin-far: light-dark(#e3b8f5, #5c2a78);
      --_skin-land: light-dark(#ffa9d1, #8f2c6c);
      --_skin-road: light-dark(#fff6e8, #e8b9a0);
      --_skin-leaf: #ff4f93;
      --_skin-other-leaf: #35cfa0;
      --_skin-trunk: #fff;
      --_crown: path('M16 1a12 12 0 1 0 .01 0zM16 6a7 7 0 1 1-.01 0zM16 9.5a3.5 3.5 0 1 0 .01 0z');
      --_other-crown: path('M3 40C3 14 29 14 29 40q-3 2-6.5 0-3 2-6.5 0-3 2-6.5 0-3 2-6.5 0z');
    }
  `,
});
