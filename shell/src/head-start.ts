// A build of its own, under a kilobyte. While the shell downloads, it begins what the shell would otherwise wait for.
import { startEarlySync, storedSignIn } from "@quiniela/client/early-sync";
import { isLanguage } from "@quiniela/domain";
import { LOCALES } from "@quiniela/ui/formats";

const LAST_BUILD = "quiniela.lastBuild";

const { token, record } = storedSignIn(localStorage);

// The replica that a device keeps is of use only to the build that wrote it.
const build = document.querySelector('script[src^="/main."]')?.getAttribute("src") ?? "";
if (token && localStorage.getItem(LAST_BUILD) !== build) {
  startEarlySync(token);
  localStorage.setItem(LAST_BUILD, build);
}

const language = record?.language;
if (isLanguage(language)) {
  const texts = document.querySelector<HTMLTemplateElement>("template#texts")?.content;
  document.head.append(...(texts?.querySelectorAll(`[hreflang=${language}]`) ?? []));
  // The first date format loads the browser's locale data, which is slow, and which its threads share.
  const loadLocale = `new Intl.DateTimeFormat("${LOCALES[language]}", { weekday: "long" }).format(); close();`;
  new Worker(URL.createObjectURL(new Blob([loadLocale], { type: "text/javascript" })));
}
