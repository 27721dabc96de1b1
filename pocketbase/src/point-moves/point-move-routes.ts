import type { PointMovesReply } from "@quiniela/api";
import type { Account } from "@quiniela/domain";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { dropPointMoves, listPointMoves } from "../stored/point-moves";

export function getPointMoves(event: RequestEvent, { id }: Account): void {
  replyJson(event, { moves: listPointMoves(event.app, id) } satisfies PointMovesReply);
}

export function dismissPointMoves(event: RequestEvent, { id }: Account): void {
  inTransaction(event.app, (tx) => dropPointMoves(tx, id, event.request.pathValue("id")));
  event.noContent(204);
}
