import {
  isLocked,
  type Jornada,
  type LockMode,
  lockTimeOf,
  type Match,
  parseInstant,
} from "@quiniela/domain";
import { useNow } from "@quiniela/host";
import { Callout, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { type TypedJornada, timedMatches } from "./typed-jornada";

interface ClosingNoticesProps {
  readonly value: TypedJornada;
  readonly lock?: LockMode;
  /** Missing while the jornada is new. */
  readonly stored?: Jornada;
}

/** Where the typed times close something at once, or would seem to reopen it. */
export function ClosingNotices({ value, lock, stored }: ClosingNoticesProps): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const now = useNow(10_000);
  const date = parseInstant(value.date.instant) ?? "";
  if (lock !== "match") {
    if (stored?.isClosed) return Date.parse(date) > now && <Callout>{t("form.staysClosed")}</Callout>;
    return Date.parse(date) <= now && <Callout tone="warning">{t("form.pastDate")}</Callout>;
  }

  const numbersOf = (applies: (time: number, was?: Match) => boolean) =>
    timedMatches(value).flatMap((match, index) => {
      const time = Date.parse(lockTimeOf({ lock, date }, match) ?? "");
      return applies(
        time,
        stored?.matches.find(({ id }) => id === match.id),
      )
        ? `${index + 1}`
        : [];
    });
  const wasLocked = (was?: Match) => Boolean(stored && was && isLocked(stored, was));
  const closing = numbersOf((time, was) => time <= now && !wasLocked(was));
  const staying = numbersOf((time, was) => time > now && wasLocked(was) && !was?.result);
  const naming = (numbers: string[]) => ({ count: numbers.length, numbers: list(numbers) });
  return (
    <>
      {closing.length > 0 && <Callout tone="warning">{t("form.pastMatches", naming(closing))}</Callout>}
      {staying.length > 0 && <Callout>{t("form.matchesStayClosed", naming(staying))}</Callout>}
    </>
  );
}
