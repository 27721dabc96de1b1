import { foldName } from "@quiniela/scoring-engine";
import { type ReactNode, useMemo, useState } from "react";
import { useCommonT } from "../texts/translator-context";
import { TextField } from "./field";

/** A shorter list is quicker to read than to search. */
const SEARCHABLE_FROM = 31;

export interface NameSearch<T> {
  readonly found: readonly T[];
  readonly isOffered: boolean;
  readonly query: string;
  readonly setQuery: (query: string) => void;
}

/** Narrows a long list to those whose names have every word typed, ignoring case and accents. */
export function useNameSearch<T extends { readonly name?: string; readonly fullName: string }>(
  people: readonly T[],
): NameSearch<T> {
  const [query, setQuery] = useState("");
  const found = useMemo(() => {
    const words = foldName(query).split(" ").filter(Boolean);
    return people.filter(({ name = "", fullName }) =>
      words.every((word) => foldName(`${name} ${fullName}`).includes(word)),
    );
  }, [people, query]);
  return { found, isOffered: people.length >= SEARCHABLE_FROM || query !== "", query, setQuery };
}

export function NameSearchField({ search }: { readonly search: NameSearch<unknown> }): ReactNode {
  const t = useCommonT();
  if (!search.isOffered) return null;
  return (
    <TextField
      type="search"
      autoComplete="off"
      label={t("common.findPlayer")}
      error={search.found.length === 0 ? t("common.nobodyFound") : undefined}
      value={search.query}
      onChange={search.setQuery}
    />
  );
}
