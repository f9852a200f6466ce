import { css } from 'lit';

/** A skin gives the place other colours and other props. The `--_own-` shades have no value until a page sets its colour. */
export const placeStyles = css`
  .place {
    --_own-sky: oklch(from var(--arcade-map) 0.93 calc(c * 0.35) h);
    --_sky: var(--_own-sky, var(--_skin-sky, light-dark(#8fd3ff, #111a44)));
    --_own-dusk: oklch(from var(--arcade-map) 0.97 calc(c * 0.15) h);
    --_dusk: var(--_own-dusk, var(--_skin-dusk, light-dark(#e9f8ff, #4a4a8c)));
    --_own-sun: oklch(from var(--arcade-map) 1 calc(c * 0) h);
    --_sun: var(--_own-sun, var(--_skin-sun, light-dark(#fff3a8, #eef0ff)));
    --_own-far: oklch(from var(--arcade-map) 0.8 calc(c * 0.5) h);
    --_far: var(--_own-far, var(--_skin-far, light-dark(#8fc7b4, #27406a)));
    --_own-land: oklch(from var(--arcade-map) 0.7 calc(c * 0.8) h);
    --_land: var(--_own-land, var(--_skin-land, light-dark(#86cc62, #235544)));
    --_own-road: oklch(from var(--arcade-map) 0.94 calc(c * 0.25) h);
    --_road: var(--_own-road, var(--_skin-road, light-dark(#fbe7b0, #b9a377)));
    --_own-leaf: oklch(from var(--arcade-map) 0.52 calc(c * 1) h);
    --_leaf: var(--_own-leaf, var(--_skin-leaf, light-dark(#2f9150, #3f9468)));
    --_own-other-leaf: oklch(from var(--arcade-map) 0.42 calc(c * 1) h);
    --_other-leaf: var(--_own-other-leaf, var(--_skin-other-leaf, light-dark(#1d7050, #143a33)));
    --_own-trunk: oklch(from var(--arcade-map) 0.32 calc(c * 0.6) h);
    --_trunk: var(--_own-trunk, var(--_skin-trunk, #7a4e2d));
    --_crown: path('M16 1c6 0 9 4 9 8 8 3 8 19-4 19H11C-1 28-1 12 7 9c0-4 3-8 9-8z');
    --_other-crown: path('m16 0 9 15h-4l10 19H1l10-19H7z');
    margin: 8px -6px -2px;
    height: 190px;
    overflow: auto hidden;
    overscroll-behavior-x: contain;
    border-radius: var(--_inner-radius);
    background:
      radial-gradient(circle at 82% 22px, var(--_sun) 13px, transparent 14px),
      linear-gradient(var(--_sky), var(--_dusk) 56px);
    scrollbar-width: thin;
    scrollbar-color: var(--_road) var(--_land);
  }
  .country {
    position: relative;
    min-width: calc(var(--_count) * 58px + 29px);
    height: 190px;
    overflow: clip;
  }
  .land {
    display: block;
    width: 100%;
    height: 100%;
  }
  .land:dir(rtl) {
    scale: -1 1;
  }
  .land path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .land .hills {
    fill: var(--_far);
  }
  .land .ground {
    fill: var(--_land);
  }
  .verge {
    stroke: color-mix(in srgb, var(--_road) 45%, var(--_land));
    stroke-width: 20;
  }
  .road {
    stroke: var(--_road);
    stroke-width: 14;
  }
  .steps {
    stroke: color-mix(in srgb, var(--_land) 75%, #000);
    stroke-width: 3;
    stroke-dasharray: 1 8;
  }
  .prop {
    position: absolute;
    width: 32px;
    height: 42px;
    margin: -42px -16px 0;
    transform-origin: bottom;
    scale: 0.9;
    background: linear-gradient(var(--_trunk) 0 0) bottom / 4px 70% no-repeat;
  }
  .prop::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(90deg, #fff2 50%, #0001 0) var(--_leaf);
    clip-path: var(--_crown);
  }
  .prop.other {
    background-size: 4px 25%;
  }
  .prop.other::after {
    background-color: var(--_other-leaf);
    clip-path: var(--_other-crown);
  }
  .prop.far {
    scale: 0.72;
  }
  .finish {
    position: absolute;
    width: 17px;
    height: 44px;
    margin-top: -44px;
    border-left: 2px solid var(--_road);
    background: repeating-conic-gradient(#fff 0 25%, #222 0 50%) 0 0 / 10px 10px;
    clip-path: polygon(0 0, 100% 0, 100% 15px, 2px 15px, 2px 100%, 0 100%);
  }
  .finish:dir(rtl) {
    scale: -1 1;
  }
  @media (forced-colors: active) {
    .prop,
    .hills,
    .ground {
      display: none;
    }
  }
`;
