import { utf8Length } from "@quiniela/domain";

/** RFC 5545, 3.1. */
const LINE_OCTETS = 75;

export function component(name: string, lines: readonly string[]): string[] {
  return [`BEGIN:${name}`, ...lines, `END:${name}`];
}

export function escapeText(text: string): string {
  return text.replace(/[\\;,]/g, "\\$&").replace(/\n/g, "\\n");
}

export function utcTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/[-:]|\.\d+/g, "");
}

export function serialize(lines: readonly string[]): string {
  return lines.map((line) => `${fold(line)}\r\n`).join("");
}

/** Lines are measured in UTF-8, and never break inside a character. */
function fold(line: string): string {
  const folded: string[] = [];
  let octets = 0;
  for (const character of line) {
    const size = utf8Length(character);
    if (octets + size > LINE_OCTETS) {
      folded.push("\r\n ");
      octets = 1;
    }
    folded.push(character);
    octets += size;
  }
  return folded.join("");
}
