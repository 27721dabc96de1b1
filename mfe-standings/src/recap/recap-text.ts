import type { WordedRecap } from "./word-recap";

const EMOJI = { winner: "🏆", climb: "📈", lone: "🎯" } as const;

/** A recap as a message for a group chat. */
export function recapText(recap: WordedRecap, address: string): string {
  const paragraphs = [
    [`⚽ ${recap.title} · ${recap.season}`],
    recap.highlights.map(({ kind, label, names, detail }) => `${EMOJI[kind]} ${label}: ${names} · ${detail}`),
    // A chat renumbers lines that start with "1.", which would hide a shared rank.
    [recap.topLabel, ...recap.top.map(({ rank, names, points }) => `#${rank} ${names} · ${points}`)],
    [recap.caveat, address].filter(Boolean),
  ];
  return paragraphs.map((lines) => lines.join("\n")).join("\n\n");
}
