import type { TextsProvider as Provider } from "@quiniela/ui";
import { TextsProvider } from "../texts";
import { ServerTableProvider } from "./server-table";

/** The server's table is asked for outside the texts, so that the two travel together. */
export const PageProvider: Provider = (props) => (
  <ServerTableProvider>
    <TextsProvider {...props} />
  </ServerTableProvider>
);
