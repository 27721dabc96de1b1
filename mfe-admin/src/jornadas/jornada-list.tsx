import { hasLocks, isOpenToPicks, isUpcoming, type Jornada } from "@quiniela/domain";
import { isUnplayed } from "@quiniela/scoring-engine";
import {
  Badge,
  Empty,
  icons,
  Note,
  Stack,
  TitleRow,
  useFormats,
  useJornadaName,
  useTypeLabel,
} from "@quiniela/ui";
import type { ReactNode } from "react";
import { JornadaActions } from "../jornada-actions/jornada-actions";
import { RowList } from "../row-list/row-list";
import { useT } from "../texts";
import { AddJornadas } from "./add-jornadas";
import styles from "./jornada-list.module.css";

/** The whole season: first what is still to be picked or played, then what is over, latest first. */
export function JornadaList({ jornadas }: { readonly jornadas: readonly Jornada[] }): ReactNode {
  const t = useT();
  const formats = useFormats();
  const nameOf = useJornadaName();
  const typeLabel = useTypeLabel();
  const ordered = [...jornadas.filter(isUpcoming), ...jornadas.filter((one) => !isUpcoming(one)).reverse()];

  return (
    <Stack>
      <TitleRow>
        <Note>{t("jornadas.count", { count: jornadas.length })}</Note>
        <AddJornadas />
      </TitleRow>
      {jornadas.length === 0 ? (
        <Empty icon={icons.calendar}>{t("jornadas.empty")}</Empty>
      ) : (
        <RowList>
          {ordered.map((jornada) => (
            <li key={jornada.id} className={styles.jornada}>
              <div>
                <h3>{nameOf(jornada)}</h3>
                <Note>
                  {[
                    typeLabel(jornada.type),
                    formats.shortDate(jornada.date),
                    t("jornadas.matches", { count: jornada.matches.length }),
                  ].join(" · ")}
                </Note>
              </div>
              <StateBadge jornada={jornada} />
              <JornadaActions jornada={jornada} />
            </li>
          ))}
        </RowList>
      )}
    </Stack>
  );
}

function StateBadge({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const t = useT();
  if (!hasLocks(jornada)) return <Badge>{t("jornadas.open")}</Badge>;
  const open = jornada.matches.filter((match) => isOpenToPicks(jornada, match)).length;
  if (open > 0) return <Badge>{t("jornadas.partlyOpen", { count: open })}</Badge>;
  const count = jornada.matches.filter(isUnplayed).length;
  if (count === 0) return <Badge tone="exact">{t("jornadas.finished")}</Badge>;
  return <Badge tone="outcome">{t("jornadas.awaiting", { count })}</Badge>;
}
