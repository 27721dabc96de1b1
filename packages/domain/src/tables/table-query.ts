import { Refusal } from "../refusal";

/** The parameters of `GET /api/quiniela/standings` that ask for another table than the season's. */
export const TABLE_PARAMS = ["group", "by", "from", "to"] as const;

export type TableParam = (typeof TABLE_PARAMS)[number];

/** Two jornadas, by id, and those between them. One that is left out is the season's first, or its last. */
export interface Period {
  readonly from?: string;
  readonly to?: string;
}

/** Which of a season's tables is meant. With nothing set, it is everyone's, for the whole season. */
export interface TableQuery extends Period {
  /** Only this group's players, ranked among themselves. */
  readonly group?: string;
  /** Groups against each other, in place of players. */
  readonly by?: "group";
}

/** A period counts only its matches: no adjustment and no question. */
export function isPeriod({ from, to }: Period): boolean {
  return Boolean(from || to);
}

/** The parameters that are set, always in the same order. */
export function tableParamsOf(query: Readonly<Partial<Record<TableParam, string>>>): Record<string, string> {
  return Object.fromEntries(TABLE_PARAMS.flatMap((name) => (query[name] ? [[name, query[name]]] : [])));
}

/** Empty is unset. */
export function parseTableQuery(read: (name: TableParam) => string): TableQuery {
  const [group, by, from, to] = TABLE_PARAMS.map((name) => read(name).trim() || undefined);
  if (by !== undefined && by !== "group") throw new Refusal("invalid_body", { field: "by" });
  return { group, by, from, to };
}

/** Of a season's jornada ids in date order, those of a period, whose two ends may come either way round. */
export function idsInPeriod(ids: readonly string[], period: Period): readonly string[] {
  function placeOf(field: keyof Period, otherwise: number): number {
    const id = period[field];
    if (id && !ids.includes(id)) throw new Refusal("not_found", { field });
    return id ? ids.indexOf(id) : otherwise;
  }
  const [from, to] = [placeOf("from", 0), placeOf("to", ids.length - 1)];
  return ids.slice(Math.min(from, to), Math.max(from, to) + 1);
}
