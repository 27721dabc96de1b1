import { POINT_MOVES_PATH, type PointMovesReply } from "@quiniela/api";
import { useFetched, useHost, useStore } from "@quiniela/host";
import { Failed, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { PointMovesCard } from "./point-moves-card";
import { TextsProvider, useT } from "./texts";

/** The changes that have moved my points. It stays, on every device, until I dismiss it on one. */
export default function PointMovesView(): ReactNode {
  return (
    <TextsProvider language={useTranslator().language}>
      <PointMoves />
    </TextsProvider>
  );
}

function PointMoves(): ReactNode {
  const t = useT();
  const { server, pool } = useHost();
  const reply = useFetched(
    () => server.call<PointMovesReply>(POINT_MOVES_PATH),
    useStore(pool.lastPointMove),
  );
  if (reply.status === "failed") return <Failed onRetry={reply.retry}>{t("moves.title")}</Failed>;
  const moves = reply.status === "ready" ? reply.value.moves : [];
  const [latest] = moves;
  if (!latest) return null;

  async function dismiss(upTo: string): Promise<void> {
    await server.call(`${POINT_MOVES_PATH}/${upTo}`, { method: "DELETE" });
    document.querySelector("main")?.focus({ preventScroll: true });
    await pool.refresh();
  }

  return <PointMovesCard moves={moves} onDismiss={() => dismiss(latest.entry.id)} />;
}
