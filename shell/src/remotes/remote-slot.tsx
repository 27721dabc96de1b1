import { isObject } from "@quiniela/domain";
import { ScoringBoundary } from "@quiniela/game-ui";
import { useHost, useSession, useStore } from "@quiniela/host";
import type { Host, PlacedSlot, SlotName } from "@quiniela/remote-contract";
import type { RemoteKey } from "@quiniela/site";
import { Loading } from "@quiniela/ui";
import { type ComponentType, createContext, type ReactNode, useContext } from "react";
import type { Remotes } from "./create-remotes";
import { failureOfRemote } from "./remote-error";
import { RemoteFailed } from "./remote-failed";
import { SlotBoundary } from "./slot-boundary";

export const RemotesContext = createContext<Remotes | null>(null);

const FILLED_BY: Readonly<Record<PlacedSlot["name"], RemoteKey>> = {
  resultsBrowser: "jornadas",
  log: "jornadas",
  pointMoves: "jornadas",
  whoCanWin: "standings",
  liveTable: "standings",
  jornadaListActions: "admin",
  jornadaActions: "admin",
};

/** Slots that joined the contract after its release. A remote that was built before leaves them empty. */
const OPTIONAL: readonly SlotName[] = ["liveTable", "pointMoves"];

/** The host's `Slot`. A player's browser never gets as far as fetching the admin remote. */
export function PlacedSlotView({ name, ...props }: PlacedSlot): ReactNode {
  const { isAdmin } = useSession();
  const remote = FILLED_BY[name];
  // A newer remote may place a slot that this shell has never heard of.
  if (!remote || (remote === "admin" && !isAdmin)) return null;
  return <RemoteSlot remote={remote} name={name} props={props} />;
}

interface RemoteSlotProps {
  readonly remote: string;
  readonly name: SlotName;
  readonly props?: object;
}

export function RemoteSlot({ remote: key, name, props }: RemoteSlotProps): ReactNode {
  const host = useHost();
  const remotes = useContext(RemotesContext);
  if (!remotes) throw new Error("There is no RemotesContext above this component.");
  const remote = useStore(remotes.get(key));
  const retry = () => remotes.reload(key);

  if (remote.status === "loading") return name === "page" && <Loading />;
  if (remote.status === "failed")
    return <RemoteFailed failure={failureOfRemote(remote.error)} onRetry={retry} />;
  const needs = remote.value.needs?.filter((need) => !has(host, need)).join(", ");
  if (needs) return <RemoteFailed failure="incompatible" lacks={{ remote: key, needs }} onRetry={retry} />;
  const View = remote.value.slots[name] as ComponentType<{ host: Host }> | undefined;
  if (!View) return !OPTIONAL.includes(name) && <RemoteFailed failure="invalid" onRetry={retry} />;
  return (
    <SlotBoundary onRetry={retry}>
      <ScoringBoundary>
        <View {...props} host={host} />
      </ScoringBoundary>
    </SlotBoundary>
  );
}

function has(host: Host, need: string): boolean {
  const member = need
    .split(".")
    .reduce<unknown>((part, name) => (isObject(part) ? part[name] : undefined), host);
  return member !== undefined;
}
