import { DEFAULT_IDENTITY } from "./identity";

type Rgb = readonly number[];

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const DARK_CARD = [0x13, 0x1d, 0x3d];

/** The tokens that follow a pool's accent, as `tokens.css` has them. */
const DEFAULT_PALETTE = {
  "--color-accent": "light-dark(#2447d6, #8fa7ff)",
  "--color-accent-tint": "light-dark(#e9edfd, #1d2a58)",
  "--color-header-end": "#1a2f8f",
  "--color-on-header-soft": "#cdd6fb",
};

export type Palette = Readonly<typeof DEFAULT_PALETTE>;

/**
 * The tokens for an accent. Contrast depends on luminance alone, so each keeps the
 * accent's hue at about the luminance of the token that it replaces, and whatever met WCAG AA still does.
 */
export function paletteOf(accent: string): Palette {
  if (accent === DEFAULT_IDENTITY.accent) return DEFAULT_PALETTE;
  const chosen = [1, 3, 5].map((at) => Number.parseInt(accent.slice(at, at + 2), 16));
  const onLight = darken(chosen, BLACK, 0.125);
  // White alone would wash a dark colour out, so it first goes as far as its own brightest form.
  const brightest = chosen.map((level) => (255 * level) / Math.max(...chosen, 1));
  const onDark = lighten(lighten(chosen, brightest, 0.4), WHITE, 0.4);
  return {
    "--color-accent": byTheme(onLight, onDark),
    "--color-accent-tint": byTheme(lighten(onLight, WHITE, 0.85), darken(onDark, DARK_CARD, 0.027)),
    "--color-header-end": hexOf(darken(chosen, BLACK, 0.07)),
    "--color-on-header-soft": hexOf(lighten(onLight, WHITE, 0.7)),
  };
}

/** A palette as custom properties that a page may set. */
export function accentStyle(accent: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(paletteOf(accent)).map(([name, colour]) => [name, asBuilt(colour)]),
  );
}

/** Spells `light-dark()`, which Safari lacks before 17.5, as the build does in the stylesheets, whose switches it uses. */
export function asBuilt(colour: string): string {
  return colour.replace(
    /^light-dark\((.+), (.+)\)$/,
    "var(--lightningcss-light, $1) var(--lightningcss-dark, $2)",
  );
}

function darken(from: Rgb, toward: Rgb, most: number): Rgb {
  return mixUntil(from, toward, (luminance) => luminance <= most);
}

function lighten(from: Rgb, toward: Rgb, least: number): Rgb {
  return mixUntil(from, toward, (luminance) => luminance >= least);
}

/** The first colour on the way from one to the other that is far enough, or else the other. */
function mixUntil(from: Rgb, toward: Rgb, isEnough: (luminance: number) => boolean): Rgb {
  for (let percent = 0; ; percent++) {
    const mix = from.map((level, index) =>
      Math.round(level + (((toward[index] ?? 0) - level) * percent) / 100),
    );
    if (percent === 100 || isEnough(luminanceOf(mix))) return mix;
  }
}

/** As WCAG 2.2 defines it. */
function luminanceOf(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((level) => level / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function byTheme(light: Rgb, dark: Rgb): string {
  return `light-dark(${hexOf(light)}, ${hexOf(dark)})`;
}

function hexOf(colour: Rgb): string {
  return `#${colour.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}
