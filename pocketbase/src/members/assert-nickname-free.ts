import { type Member, Refusal, readingOf } from "@quiniela/domain";
import { selectList } from "../platform/sql";

const OTHERS = "SELECT json_quote(nickname) AS item FROM users WHERE nickname != '' AND id != {:id}";

export function assertNicknameFree(tx: App, { id, nickname }: Member): void {
  if (!nickname) return;
  if (selectList<string>(tx, OTHERS, { id }).map(readingOf).includes(readingOf(nickname))) {
    throw new Refusal("nickname_taken", { field: "nickname" });
  }
}
