import { isObject } from "@quiniela/domain";
import { assertFitsSeason } from "../fixture";
import type { Table } from "../rows/table";
import { listOf, objectOf, textOf } from "./json-values";
import { MAX_COLUMNS } from "./read-sheet";

/** A list of objects, such as fixturedownload's feed, is a table whose header is their keys. It may be wrapped in one. */
export function jsonTable(json: unknown): Table {
  const [list = []] = [json, ...Object.values(objectOf(json))]
    .map(listOf)
    .sort((a, b) => b.length - a.length);
  assertFitsSeason(list.length);
  const records = list.map(objectOf);
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MAX_COLUMNS + 1);
  const rows = records.map((record, index) => ({
    line: index + 1,
    cells: keys.map((key) => record[key]).map((value) => textOf(isObject(value) ? value.name : value)),
  }));
  return { name: "", rows: [{ line: 0, cells: keys }, ...rows] };
}
