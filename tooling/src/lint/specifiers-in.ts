import { parseSync, Visitor } from "oxc-parser";

/** What a file imports or exports from, be it lazily or only as types. */
export function specifiersIn(file: string, source: string): string[] {
  const specifiers: string[] = [];
  function collect({ source }: { source: object | null }) {
    if (source && "value" in source && typeof source.value === "string") specifiers.push(source.value);
  }
  new Visitor({
    ImportDeclaration: collect,
    ImportExpression: collect,
    ExportAllDeclaration: collect,
    ExportNamedDeclaration: collect,
    TSImportType: collect,
  }).visit(parseSync(file, source).program);
  return specifiers;
}
