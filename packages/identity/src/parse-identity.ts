import { isLanguage, LIMITS, parseName, parseParagraphs, parseShortName, Refusal } from "@quiniela/domain";
import type { Identity, IdentityChanges } from "./identity";

/** The fields that were sent, tidied. One that is left out stays as it is. */
export function parseIdentityChanges(sent: Partial<Record<keyof IdentityChanges, unknown>>): IdentityChanges {
  const { name, language, accent, welcome } = sent;
  return {
    ...(name !== undefined && { name: parsePoolName(name) }),
    ...(language !== undefined && { language: parseFirstLanguage(language) }),
    ...(accent !== undefined && { accent: parseAccent(accent) }),
    ...(welcome !== undefined && { welcome: parseParagraphs(welcome, "welcome", LIMITS.welcomeLength) }),
  };
}

function parsePoolName(value: unknown): string {
  return parseName(parseShortName(value, "name", LIMITS.nameLength), "name");
}

function parseFirstLanguage(value: unknown): Identity["language"] {
  if (value !== "browser" && !isLanguage(value)) throw new Refusal("invalid_language", { field: "language" });
  return value;
}

function parseAccent(value: unknown): string {
  if (typeof value !== "string" || !/^#[\da-f]{6}$/i.test(value)) {
    throw new Refusal("invalid_colour", { field: "accent" });
  }
  return value.toLowerCase();
}
