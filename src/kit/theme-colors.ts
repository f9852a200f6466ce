// The part of the theme that a painter needs. It uses no Lit, so that the first board can share it.
const css = String.raw;

const KIT_COLORS = ['surface', 'text', 'accent', 'danger'] as const;
export type KitColor = (typeof KIT_COLORS)[number];

/** Each name's default, as any CSS colour. */
export type Colors = Readonly<Record<string, string>>;

/** Slotted content inherits these properties, so the underscore keeps them from hiding a page's own. A page outranks a skin. */
export const themeColors = css`
  .frame {
    --_surface: var(--arcade-surface, var(--_skin-surface, light-dark(#fbfaf8, #1b1e25)));
    --_text: var(--arcade-text, var(--_skin-text, light-dark(#1d2129, #eef0f4)));
    --_border: var(--arcade-border, color-mix(in srgb, var(--_text) 14%, var(--_surface)));
    --_accent: var(--arcade-accent, var(--_skin-accent, light-dark(#2757d6, #8fb0ff)));
    --_danger: var(--arcade-danger, color-mix(in srgb, #ff2a1f 60%, var(--_text)));
    --_tint: color-mix(in srgb, var(--_text) 6%, var(--_surface));
    --_radius: var(--arcade-radius, var(--_skin-radius, 16px));
    --_inner-radius: calc(var(--_radius) * 0.6);
    /* Part of a board may be a background, which a printer would leave out. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    font: 400 14px/1.35 var(--arcade-font, var(--_skin-font, system-ui, sans-serif));
  }
  .theme-light {
    color-scheme: light;
  }
  .theme-dark {
    color-scheme: dark;
  }
`;

/** Declares each of a game's colours as `--_<name>`, for the frame's `style`. */
export const declareColors = (colors: Colors): string =>
  Object.entries(colors)
    .map(([name, color]) => `--_${name}:var(--arcade-${name},${color})`)
    .join(';');

/** The colours that a painter may ask for. */
export const colorNames = (colors: Colors): string[] => [...KIT_COLORS, ...Object.keys(colors)];

/** Has the browser resolve one of them. A dark-mode extension would rewrite `color`, and turn dark pieces light. */
export const probeStyle = (name: string): string => `flood-color:var(--_${name})`;
