import { DEFAULT_LANGUAGE } from "@quiniela/domain";
import { accentStyle, type Identity, iconsOf, logoPath } from "@quiniela/identity";
import { escapeHtml, jsonScript } from "./markup";

/** What the page must be drawn with before any script has run. */
export function styleOf({ name, accent }: Identity): string {
  const cssText = name.replace(/[^a-z\d]/giu, (character) => `\\${character.codePointAt(0)?.toString(16)} `);
  const properties = Object.entries({ ...accentStyle(accent), "--pool-name": `"${cssText}"` });
  // It comes before the tokens' own rule, and must outweigh it.
  return `html:root{${properties.map((property) => property.join(":")).join(";")}}`;
}

/** Puts a pool's identity into the shell's page: for the first paint, for the shell, and for a chat's preview of a link. */
export function identifyPage(template: string, identity: Identity, publicUrl: string): string {
  const { name, language, welcome, logo } = identity;
  const icons = iconsOf(identity);
  const preview = {
    "og:type": "website",
    "og:title": name,
    "og:description": welcome,
    "og:image": logo && new URL(logoPath(logo, 512), publicUrl).href,
  };
  const tags = [
    `<title>${escapeHtml(name)}</title>`,
    ...Object.entries(preview).map(
      ([property, content]) => content && `<meta property="${property}" content="${escapeHtml(content)}">`,
    ),
    `<style>${styleOf(identity)}</style>`,
    jsonScript("identity", identity),
  ];
  return template
    .replace(/<html lang="\w+"/, `<html lang="${language === "browser" ? DEFAULT_LANGUAGE : language}"`)
    .replace(
      /<link rel="([\w-]*icon)" href="[^"]*"/g,
      (_, rel: string) => `<link rel="${rel}" href="${icons[rel]}"`,
    )
    .replace(/<title>.*<\/title>/, () => tags.join(""));
}
