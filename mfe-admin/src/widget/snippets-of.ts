import type { Language, WidgetTheme } from "@quiniela/domain";

export interface WidgetChoices {
  readonly lang: Language;
  readonly theme: WidgetTheme;
  /** Empty for every row. */
  readonly top: string;
}

export interface Snippets {
  readonly script: string;
  readonly frame: string;
  readonly link: string;
  readonly frameHeight: number;
}

// A frame cannot size itself, so it is given the height of its rows in pixels. A longer table scrolls.
const HEAD_HEIGHT = 40;
const ROW_HEIGHT = 45;
const MOST_ROWS = 20;

/** The three ways to show the table elsewhere. None names a season, so each goes on to the next by itself. */
export function snippetsOf(origin: string, choices: WidgetChoices, players: number): Snippets {
  const options = Object.entries(choices).filter(([, value]) => value !== "" && value !== "auto");
  const attributes = options.map(([name, value]) => ` ${name}="${value}"`).join("");
  const link = `${origin}/embed?${new URLSearchParams(options)}`;
  const rows = Math.min(Math.max(players, 2), Number(choices.top || MOST_ROWS));
  const frameHeight = HEAD_HEIGHT + ROW_HEIGHT * rows;
  return {
    script: `<script src="${origin}/widget.js" async></script>\n<quiniela-standings${attributes}></quiniela-standings>`,
    frame: `<iframe src="${link.replaceAll("&", "&amp;")}" title="Quiniela" width="100%" height="${frameHeight}" style="border:0"></iframe>`,
    link,
    frameHeight,
  };
}
