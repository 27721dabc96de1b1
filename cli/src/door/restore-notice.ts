import type { IncomingMessage, ServerResponse } from "node:http";
import { DEFAULT_LANGUAGE, isLanguage, type Language, languageOfTag } from "@quiniela/domain";
import { RESTORING } from "../http/rejection";
import { HTML_TYPE } from "../http/send";
import { hashSource } from "../site/page-headers";
import { targetOf } from "./target-of";

const TEXTS: Readonly<Record<Language, readonly [title: string, text: string]>> = {
  ca: [
    "Tornem de seguida",
    "S'està restaurant una còpia de seguretat de la quiniela. Aquesta pàgina s'obrirà sola quan estigui a punt.",
  ],
  es: [
    "Volvemos enseguida",
    "Se está restaurando una copia de seguridad de la quiniela. Esta página se abrirá sola cuando esté lista.",
  ],
  en: [
    "Back in a moment",
    "The pool is being restored from a backup. This page will open by itself when it is ready.",
  ],
};

const STYLE = [
  "html{color-scheme:light dark;font:1.125rem/1.5 system-ui,sans-serif;text-align:center}",
  "body{display:grid;place-items:center;min-height:100dvh;margin:0}",
  "main{max-width:28rem;padding:1.5rem}h1{line-height:1.2}",
].join("");

/** It reloads only once, so a screen reader is not sent back to the top every few seconds. */
const SCRIPT = `const wait = () => setTimeout(look, 2000);
const look = () => fetch("/api/health").then(({ ok }) => (ok ? location.reload() : wait()), wait);
wait();`;

const HEADERS = {
  "Content-Type": HTML_TYPE,
  "Content-Security-Policy": `default-src 'none'; connect-src 'self'; script-src ${hashSource(SCRIPT)}; style-src ${hashSource(STYLE)}`,
  "Cache-Control": "no-store",
  "Retry-After": RESTORING.retryAfter,
};

/** What every request gets during a restore: a page for whoever opens one, and else a rejection. */
export function answerRestoring(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { path, query } = targetOf(request);
  const { accept, "accept-language": tags = "" } = request.headers;
  if (path.startsWith("/api/") || !accept?.includes("text/html")) return Promise.reject(RESTORING);

  const wishes = [query.get("lang"), ...tags.split(/[,;\s]+/).map(languageOfTag)];
  response.writeHead(RESTORING.status, HEADERS).end(pageIn(wishes.find(isLanguage) ?? DEFAULT_LANGUAGE));
  return Promise.resolve();
}

function pageIn(language: Language): string {
  const [title, text] = TEXTS[language];
  return `<!doctype html><html lang="${language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title><style>${STYLE}</style>
<noscript><meta http-equiv="refresh" content="15"></noscript></head>
<body><main><h1>${title}</h1><p>${text}</p></main><script>${SCRIPT}</script></body></html>`;
}
