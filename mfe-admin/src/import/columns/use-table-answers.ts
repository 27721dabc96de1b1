import type { Account, Layouts, TableAnswers } from "@quiniela/importers/portable";
import { useState } from "react";

export interface TableAsking {
  /** For the reader: what the pool remembers, under what has been said now. */
  readonly answers: TableAnswers;
  /** Whether the form is up for a file: a table is in doubt, or the organiser is at it. */
  readonly isAsking: (account: Account | undefined) => boolean;
  readonly open: () => void;
  readonly change: (more: TableAnswers) => void;
  readonly confirm: (account: Account) => void;
}

/** What the organiser says about a file's tables. `onRemember` gets the confirmed layouts of those with headers. */
export function useTableAnswers(
  remembered: Layouts | undefined,
  onRemember: (layouts: Layouts) => void,
): TableAsking {
  const [{ layouts, sheets }, setAnswers] = useState<TableAnswers>({});
  const [isOpen, setOpen] = useState(false);

  return {
    answers: { layouts: { ...remembered, ...layouts }, sheets },
    isAsking: (account) => isOpen || (account?.tables.some(({ isUnsure }) => isUnsure) ?? false),
    open: () => setOpen(true),
    change(more) {
      setAnswers({ layouts: { ...layouts, ...more.layouts }, sheets: { ...sheets, ...more.sheets } });
      setOpen(true);
    },
    confirm({ tables }) {
      const settled = tables
        .filter(({ key, isUnsure }) => isUnsure || layouts?.[key])
        .map(({ key, roles, hasHeader }) => [key, layouts?.[key] ?? { roles, hasHeader }] as const);
      const headed = settled.filter(([key, { hasHeader }]) => hasHeader && !key.startsWith("bare:"));
      setAnswers({ layouts: { ...layouts, ...Object.fromEntries(settled) }, sheets });
      setOpen(false);
      if (headed.length > 0) onRemember(Object.fromEntries(headed));
    },
  };
}
