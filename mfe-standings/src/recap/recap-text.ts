import type { Highlight, WordedRecap } from "./word-recap";

const EMOJI = { winner: "🏆", noWinner: "🤷", climb: "📈", lone: "🎯" } as const;

/** A recap as a message for a group chat. */
export function recapText(recap: WordedRecap, address: string): string {
  // A chat renumbers lines that start with "1.", which would hide a shared rank.
  const top = recap.top.map(({ rank, names, points }) => `#${rank} ${names} · ${points}`);
  const paragraphs = [
    [`⚽ ${recap.title} · ${recap.season}`],
    recap.highlights.map(highlightLine),
    ...(top.length > 0 ? [[recap.topLabel, ...top]] : []),
    [recap.caveat, address].filter(Boolean),
  ];
  return paragraphs.map((lines) => lines.join("\n")).join("\n\n");
}

function highlightLine({ kind, label, names, detail }: Highlight): string {
  return [`${EMOJI[kind]} ${label}: ${names}`, detail].filter(Boolean).join(" · ");
}
