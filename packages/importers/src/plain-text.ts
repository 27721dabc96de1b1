/** No match needs a longer line or cell, and the patterns would be slow on one. */
export const MAX_TEXT_LENGTH = 300;

/** A text on one line, with single spaces, plain digits and nothing invisible. */
export function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

const EMOJI =
  /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|[\u{e0020}-\u{e007f}]|\u200d|\ufe0f/gu;

/** A flag or a ball beside a team is no part of its name. The text's spaces must be single. */
export function withoutEmoji(text: string): string {
  return text
    .replace(/\d\ufe0f?\u20e3/g, "")
    .replace("🆚", " vs ")
    .replace(EMOJI, " ")
    .replace(/ +/g, " ")
    .trim();
}
