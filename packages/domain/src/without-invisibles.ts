/** These draw nothing, or turn the text after them around. */
const USELESS =
  /[\u0080-\u009f\u00ad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff9-\ufffb]|\u034f|\u17b4|\u17b5/g;

/** Each of the server's runtimes would otherwise compile it on loading. */
let strays: RegExp | undefined;

/** A text without the characters that nobody sees, but for those that shape an emoji or the letters of a script. */
export function withoutInvisibles(text: string): string {
  if (!/[^ -~\u00c0-\u024f]/.test(text)) return text;
  strays ??= matchStrays();
  return text.replace(USELESS, "").replace(strays, "$1");
}

/** Captures a sequence that needs its joiners, selectors or tags, and matches any other of those alone. */
function matchStrays(): RegExp {
  const emoji = "[\\u2190-\\u2bff\\u{1f000}-\\u{1faff}]\\ufe0f?";
  const selector = "[\\ufe00-\\ufe0f\\u{e0100}-\\u{e01ef}]";
  const joiner = "[\\u180b-\\u180f\\u200c\\u200d]";
  const sequences = Object.values({
    flagOfRegion: "\\u{1f3f4}[\\u{e0030}-\\u{e007a}]{2,6}\\u{e007f}",
    joinedEmoji: `${emoji}(?:\\u200d${emoji})+`,
    keycap: "[#*0-9]\\ufe0f\\u20e3",
    formOfSymbolOrIdeograph: `[\\u00a9\\u00ae\\u203c-\\ud7ff\\uf900-\\ufaff\\u{1f000}-\\u{3ffff}]${selector}`,
    arabicToMongolian: `[\\u0600-\\u0dff\\u1000-\\u109f\\u1780-\\u17ff\\u1820-\\u18af]${joiner}`,
  });
  return new RegExp(`(${sequences.join("|")})|${selector}|${joiner}|[\\u{e0000}-\\u{e007f}]`, "gu");
}

/** A text without even those, for comparing it with another. */
export function visibleIn(text: string): string {
  return withoutInvisibles(text)
    .replace(/\u200c|\u200d|\ufe0e|\ufe0f/g, "")
    .trim();
}
