import { Refusal } from "@quiniela/domain";
import { queryParam } from "../platform/read-body";
import { replyVersioned } from "../platform/reply";
import { selectVersioned } from "../platform/sql";

const PICTURE = `
  SELECT picture AS version, json_object('url', url) AS text
  FROM pictures JOIN users ON users.id = memberId WHERE memberId = {:id}`;

/** It travels inside JSON, so no browser ever opens it as a page, and it has no address that works without a token. */
export function getPicture(event: RequestEvent): void {
  const picture = selectVersioned(event.app, PICTURE, { id: event.request.pathValue("id") });
  if (!picture) throw new Refusal("not_found");
  replyVersioned(event, picture, { requestedVersion: queryParam(event, "version") });
}
