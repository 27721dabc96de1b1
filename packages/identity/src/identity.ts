import { DEFAULT_LANGUAGE, type Language } from "@quiniela/domain";

/** How a pool presents itself. Anyone may know all of it. */
export interface Identity {
  readonly name: string;
  /** What a visitor sees first. `browser` is the visitor's own. */
  readonly language: Language | "browser";
  /** `#rrggbb`, as it was chosen. What is drawn is its `paletteOf`. */
  readonly accent: string;
  readonly welcome: string;
  /** Names the content of its logo, if it has one. */
  readonly logo?: string;
}

export type IdentityChanges = Partial<Omit<Identity, "logo">>;

export const DEFAULT_IDENTITY: Identity = {
  name: "Quiniela",
  language: DEFAULT_LANGUAGE,
  accent: "#2447d6",
  welcome: "",
};

export const IDENTITY_PATH = "/api/quiniela/identity";

/** In pixels: for the header, for a home screen, and for a splash screen or a link's preview. */
export const LOGO_SIDES = [96, 192, 512] as const;

export type LogoSide = (typeof LOGO_SIDES)[number];

/** A square PNG of each side, as a `data:` URL. */
export type LogoUrls = Readonly<Record<LogoSide, string>>;

export function logoPath(logo: string, side: LogoSide): string {
  return `/logo-${side}.${logo}.png`;
}

/** The address of each of the page's icons, by the `rel` of its link. */
export function iconsOf({ logo }: Identity): Readonly<Record<string, string>> {
  return {
    icon: logo ? logoPath(logo, 96) : "/icon.svg",
    "apple-touch-icon": logo ? logoPath(logo, 192) : "/icon-192.png",
  };
}
