import { type Identity, logoPath } from "@quiniela/identity";
import { HIGHLIGHT_ICONS } from "./highlight-icons";
import type { Highlight, WordedRecap } from "./word-recap";
import { wrapText } from "./wrap-text";

const WIDTH = 1080;
const MARGIN = 72;
const PADDING = 40;
const GAP = 24;
const DISC = 104;
const LOGO = 168;

// The picture leaves the portal, so it looks the same whatever the sharer's theme.
const COLOURS = {
  night: "#0a1128",
  panel: "#ffffff14",
  ink: "#ffffff",
  soft: "#cdd6fb",
  winner: "#f5cf6b",
  noWinner: "#cdd6fb",
  climb: "#7be3a8",
  lone: "#a9bbff",
} as const;

type Pen = CanvasRenderingContext2D;

interface Style {
  readonly size: number;
  readonly colour: string;
  readonly isDisplay?: boolean;
}

/** Something measured, which can then be painted at any height. */
interface Block {
  readonly height: number;
  readonly paint: (top: number) => void;
}

/** A recap as a picture: as wide as chats like, and as tall as its words need. */
export async function drawRecap(recap: WordedRecap, pool: Identity): Promise<HTMLCanvasElement> {
  const heading = `${pool.name.toUpperCase()} · ${recap.season}`;
  // A canvas does not wait for a face. Without it, the next in the list will do.
  await document.fonts
    .load(fontOf({ size: 10, isDisplay: true }), heading + JSON.stringify(recap))
    .catch(() => []);
  const logo = pool.logo ? await fetchLogo(pool.logo) : undefined;
  const headingEnd = WIDTH - MARGIN - (logo ? LOGO + GAP : 0);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as Pen;
  const note = (words: string) => text(pen, words, { size: 32, colour: COLOURS.soft }, MARGIN);
  const content = column(GAP, [
    column(0, [
      text(pen, heading, { size: 44, colour: COLOURS.soft, isDisplay: true }, MARGIN, headingEnd),
      text(pen, recap.title, { size: 124, colour: COLOURS.ink, isDisplay: true }, MARGIN, headingEnd),
    ]),
    ...recap.highlights.map((highlight) => highlightPanel(pen, highlight)),
    ...(recap.top.length > 0 ? [topPanel(pen, recap)] : []),
    ...(recap.caveat ? [note(recap.caveat)] : []),
  ]);

  canvas.width = WIDTH;
  canvas.height = content.height + 2 * MARGIN;
  paintPitch(pen, canvas.height);
  if (logo) paintLogo(pen, logo);
  else paintCentreCircle(pen);
  content.paint(MARGIN);
  return canvas;
}

/** With no connection there may be none, and the picture goes without. */
function fetchLogo(logo: string): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { src: logoPath(logo, 192) });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

function paintLogo(pen: Pen, logo: HTMLImageElement): void {
  const square = [WIDTH - MARGIN - LOGO, MARGIN, LOGO, LOGO] as const;
  pen.save();
  pen.beginPath();
  pen.roundRect(...square, 0.22 * LOGO);
  pen.clip();
  pen.drawImage(logo, ...square);
  pen.restore();
}

function paintPitch(pen: Pen, height: number): void {
  const sky = pen.createLinearGradient(0, height, WIDTH, 0);
  sky.addColorStop(0.15, COLOURS.night);
  sky.addColorStop(1, tokenOf("--color-header-end"));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, height);
}

function paintCentreCircle(pen: Pen): void {
  pen.strokeStyle = COLOURS.panel;
  pen.lineWidth = 6;
  pen.stroke(
    new Path2D("M940 0v210M790 60a150 150 0 10300 0 150 150 0 10-300 0M934 60a6 6 0 1012 0 6 6 0 10-12 0"),
  );
}

function highlightPanel(pen: Pen, { kind, label, names, detail }: Highlight): Block {
  const left = MARGIN + PADDING + DISC + 32;
  const right = WIDTH - MARGIN - PADDING;
  const size = kind === "winner" && names.length < 18 ? 104 : 68;
  const words = column(2, [
    text(pen, label.toUpperCase(), { size: 36, colour: COLOURS[kind], isDisplay: true }, left, right),
    text(pen, names, { size, colour: COLOURS.ink, isDisplay: true }, left, right),
    ...(detail ? [text(pen, detail, { size: 32, colour: COLOURS.soft }, left, right)] : []),
  ]);
  return panel(pen, {
    height: words.height,
    paint(top) {
      words.paint(top);
      pen.save();
      pen.translate(MARGIN + PADDING, top + (words.height - DISC) / 2);
      pen.scale(DISC / 40, DISC / 40);
      pen.fillStyle = COLOURS[kind];
      pen.fill(new Path2D("M0 20a20 20 0 1040 0 20 20 0 10-40 0"));
      pen.translate(8, 8);
      Object.assign(pen, { strokeStyle: COLOURS.night, lineWidth: 2, lineCap: "round", lineJoin: "round" });
      pen.stroke(new Path2D(HIGHLIGHT_ICONS[kind]));
      pen.restore();
    },
  });
}

function topPanel(pen: Pen, { topLabel, top }: WordedRecap): Block {
  const [left, right] = [MARGIN + PADDING, WIDTH - MARGIN - PADDING];
  const style = { size: 56, colour: COLOURS.ink, isDisplay: true };
  const rows = top.map(({ rank, names, points }): Block => {
    pen.font = fontOf(style);
    const pointsLeft = right - pen.measureText(points).width;
    const cells = [
      text(pen, String(rank), { ...style, colour: rank === 1 ? COLOURS.winner : COLOURS.soft }, left),
      text(pen, names, style, left + 64, pointsLeft - GAP),
      text(pen, points, style, pointsLeft, WIDTH),
    ];
    return {
      height: Math.max(...cells.map(({ height }) => height)),
      paint: (y) => cells.forEach(({ paint }) => paint(y)),
    };
  });
  const label = text(pen, topLabel.toUpperCase(), { ...style, size: 36, colour: COLOURS.soft }, left);
  return panel(pen, column(12, [label, ...rows]));
}

function panel(pen: Pen, content: Block): Block {
  const height = content.height + 1.6 * PADDING;
  return {
    height,
    paint(top) {
      pen.fillStyle = COLOURS.panel;
      pen.beginPath();
      pen.roundRect(MARGIN, top, WIDTH - 2 * MARGIN, height, 32);
      pen.fill();
      content.paint(top + 0.8 * PADDING);
    },
  };
}

function column(gap: number, blocks: readonly Block[]): Block {
  return {
    height: blocks.reduce((sum, { height }) => sum + gap + height, -gap),
    paint(top) {
      let y = top;
      for (const { paint, height } of blocks) {
        paint(y);
        y += height + gap;
      }
    },
  };
}

function text(pen: Pen, words: string, style: Style, left: number, right = WIDTH - MARGIN): Block {
  const font = fontOf(style);
  const leading = Math.round(style.size * (style.isDisplay ? 1.12 : 1.35));
  pen.font = font;
  const lines = wrapText(words, (line) => pen.measureText(line).width <= right - left);
  return {
    height: lines.length * leading,
    paint(top) {
      Object.assign(pen, { font, fillStyle: style.colour, textBaseline: "middle" });
      lines.forEach((line, index) => pen.fillText(line, left, top + (index + 0.5) * leading));
    },
  };
}

function fontOf({ size, isDisplay }: Omit<Style, "colour">): string {
  return `${isDisplay ? 600 : 400} ${size}px ${tokenOf(isDisplay ? "--font-display" : "--font-text")}`;
}

function tokenOf(name: string): string {
  return getComputedStyle(document.body).getPropertyValue(name);
}
