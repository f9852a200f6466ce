// A gaming room: brass edges set with lamps, engraved capitals, and boards of woven baize.
import { points, radial, roundBox, trace } from '../../drawing.js';
import { addSkin } from '../registry.js';

const css = String.raw;

addSkin('casino', {
  texture(context, box, unit) {
    const { width, height } = box;
    for (let row = 0; row * 1.5 * unit < height + unit; row++) {
      for (let x = (row % 2) * unit; x < width + unit; x += 2 * unit) {
        const [y, across, down] = [row * 1.5 * unit, unit * 0.5, unit * 0.75];
        trace(
          context,
          points(x, y - down, x + across, y, x, y + down, x - across, y),
          row % 2 ? '#00000017' : '#ffffff09',
        );
      }
    }
    roundBox(context, box, 0, radial(context, width / 2, height / 3, 20 * unit, '#ffffff0f', '#0000', '#0007'));
  },
  cssText: css`
    .frame {
      --_skin-surface: light-dark(#fbf1da, #330813);
      --_skin-text: light-dark(#3a0a14, #fdf2d7);
      --_skin-accent: light-dark(#93102a, #f2cb66);
      --_skin-radius: 14px;
      --_skin-font: Optima, Candara, 'Noto Serif', serif;
      --_skin-lettering: Didot, 'Bodoni MT', 'Noto Serif Display', serif;
      --_skin-ground: light-dark(#0b4d38, #093d2d);
      --_skin-rim: #701024;
      --_skin-ink: #f9e7b4;
      --_skin-mark: #ffd45e;
      --_skin-warn: #ffa79e;
      --_skin-piece-1: #ff6670;
      --_skin-piece-2: #5aabff;
      --_skin-piece-3: #5fe39a;
      --_skin-piece-4: #ffd040;
      --_skin-piece-5: #cb8bff;
      --_skin-piece-6: #ff9440;
      --_skin-piece-7: #fff6e0;
      --_brass: var(--arcade-border, #b98a2c);
    }
    [part='frame']:not(.controls-none),
    .frame:not([part]) .panel {
      border-color: color-mix(in srgb, var(--_brass) 70%, #000);
      outline: 3px dotted #fff6cf;
      outline-offset: -5px;
      box-shadow: inset 0 0 0 5px var(--_brass);
    }
    .card {
      border: 5px solid var(--_brass);
      outline: 3px dotted #fff6cf;
      outline-offset: -4px;
    }
    .stat,
    [name='stat']::slotted(*) {
      box-shadow:
        inset 0 0 0 1px var(--_brass),
        inset 0 3px 6px #0002;
    }
    .title {
      color: var(--_accent);
      font-family: var(--_lettering);
      font-variant-caps: small-caps;
    }
    .button:not(.quiet) {
      border-color: var(--_brass);
      box-shadow:
        inset 0 0 0 1px color-mix(in srgb, var(--_brass) 50%, transparent),
        inset 0 8px 8px -6px #fff5,
        inset 0 -3px 4px #0002;
    }
    .place {
      --_skin-sky: #24060f;
      --_skin-dusk: #9c1a33;
      --_skin-far: #4d0b1b;
      --_skin-land: #0b4d38;
      --_skin-road: #e0b653;
      --_skin-sun: #fdf2d7;
      --_skin-leaf: #f9e7b4;
      --_skin-other-leaf: #f0485a;
      --_skin-trunk: #0000;
      --_crown: path('M16 10C10 18 3 22 3 29c0 7 9 8 11 3q0 7-4 10h12q-4-3-4-10c2 5 11 4 11-3 0-7-7-11-13-19z');
      --_other-crown: path('M16 12q5 9 12 15-7 6-12 15-5-9-12-15 7-6 12-15z');
    }
  `,
});
