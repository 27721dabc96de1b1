import { REMOTE_PATHS, remoteAt } from "@quiniela/site";
import { REMOTE_PAGES } from "./remotes/registry";

export const HOME = REMOTE_PATHS.jornadas;

/** Where a link to a page leads. From one page with past seasons to another, the chosen season goes along. */
export function linkTo(page: string, path: string, search: string): string {
  const hasSeasons = (address: string) => remoteAt(REMOTE_PAGES, address)?.pastSeasons;
  return search && hasSeasons(page) && hasSeasons(path) ? `${page}?${search}` : page;
}
