import { useHost, useStore } from "@quiniela/host";
import { type RemotePage, SHELL_PATHS } from "@quiniela/site";
import { icons } from "@quiniela/ui";
import { useT } from "../texts";

/** A page that the header links to. */
export interface Destination extends Pick<RemotePage, "path" | "icon" | "adminOnly"> {
  readonly label: string;
}

/** The remotes' pages and then the shell's own, named in the member's language. */
export function useDestinations(remotes: readonly RemotePage[]): Destination[] {
  const t = useT();
  const language = useStore(useHost().language);
  return [
    ...remotes.map((remote) => ({ ...remote, label: remote.labels[language] })),
    { path: SHELL_PATHS.rules, label: t("nav.rules"), icon: icons.page },
    { path: SHELL_PATHS.profile, label: t("nav.profile"), icon: icons.person },
  ];
}
