/** A kit's colour goes by its name, so that two clubs in one colour look it. */
export const KIT_COLOURS = {
  white: "#ffffff",
  black: "#16161a",
  red: "#d8202c",
  claret: "#8a1538",
  pink: "#f3a6c0",
  orange: "#f47b20",
  gold: "#d9a726",
  yellow: "#fdd900",
  green: "#0b8a47",
  sky: "#7fbbe8",
  blue: "#1652b8",
  navy: "#14234b",
  purple: "#5b2a86",
  brown: "#5c3a27",
} as const;

type KitColour = keyof typeof KIT_COLOURS;

/** Its short name counts as one of its spellings. */
export type Club = readonly [
  shortName: string,
  code: string,
  first: KitColour,
  second: KitColour,
  ...spellings: string[],
];
