import { type Jornada, Refusal } from "@quiniela/domain";
import { selectList } from "../platform/sql";

const OTHER_NAMES =
  "SELECT json_quote(name) AS item FROM jornadas WHERE seasonId = {:seasonId} AND id != {:id}";

/** A name is unique in its season, whatever its case. SQLite knows the case of ASCII letters only. */
export function assertNameFree(tx: App, { id, seasonId, name }: Jornada): void {
  const fold = (text: string) => text.normalize("NFC").toLowerCase();
  const others = selectList<string>(tx, OTHER_NAMES, { id, seasonId });
  if (others.map(fold).includes(fold(name))) throw new Refusal("name_taken", { field: "name" });
}
