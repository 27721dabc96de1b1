import { HostContext } from "@quiniela/host/context";
import { useContext, useEffect, useEffectEvent } from "react";

/** Calls back when the device's network returns, or the server does. */
export function useOnReconnect(onReconnect: () => void): void {
  const connection = useContext(HostContext)?.pool.connection;
  const reconnected = useEffectEvent(onReconnect);

  useEffect(() => {
    const onOnline = () => reconnected();
    addEventListener("online", onOnline);
    const stop = connection?.subscribe(() => connection.get() !== "offline" && reconnected());
    return () => {
      removeEventListener("online", onOnline);
      stop?.();
    };
  }, [connection]);
}
