import { isLocked, type Jornada, type MissingPicks, type PoolPlayer } from "@quiniela/domain";
import {
  allLoaded,
  Button,
  Dialog,
  Empty,
  icons,
  NameSearchField,
  Note,
  ShowMore,
  useFetched,
  useHost,
  useJornadaName,
  useLongList,
  useNameSearch,
  usePlayers,
  useSession,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { fetchMissingPicks } from "../commands/missing-picks";
import type { JornadaDialogProps } from "../jornada-actions/jornada-dialog-props";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { EnterPicksDialog } from "./enter-picks-dialog";
import styles from "./missing.module.css";
import { nextMissed } from "./next-missed";
import { Reminder } from "./reminder";

const PAGE_SIZE = 30;

/** Who has not picked yet, with a reminder for the group and a way to enter what they send. */
export function MissingDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const [attempts, setAttempts] = useState(0);
  const [entering, setEntering] = useState<PoolPlayer>();
  const missing = useFetched(() => fetchMissingPicks(host, jornada.id), `${jornada.revision} ${attempts}`);

  return (
    <Dialog title={t("missing.title", { jornada: nameOf(jornada) })} onClose={onClose}>
      <LastLoaded from={allLoaded([usePlayers(), missing])}>
        {([players, { byPlayer }]) => (
          <>
            <Latecomers jornada={jornada} players={players} byPlayer={byPlayer} onEnter={setEntering} />
            {entering && (
              <EnterPicksDialog
                jornada={jornada}
                player={entering}
                matchIds={byPlayer[entering.id] ?? []}
                onAttempt={() => setAttempts(attempts + 1)}
                onClose={() => setEntering(undefined)}
              />
            )}
          </>
        )}
      </LastLoaded>
    </Dialog>
  );
}

interface LatecomersProps extends MissingPicks {
  readonly jornada: Jornada;
  readonly players: readonly PoolPlayer[];
  readonly onEnter: (player: PoolPlayer) => void;
}

function Latecomers({ jornada, players, byPlayer, onEnter }: LatecomersProps): ReactNode {
  const t = useT();
  const me = useSession();
  const { compare } = new Intl.Collator();
  const next = nextMissed(jornada, { byPlayer });
  const isUrgent = ({ id }: PoolPlayer) => next?.playerIds.has(id) ?? false;
  const late = players
    .filter(({ id }) => byPlayer[id])
    .sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)) || compare(a.fullName, b.fullName));
  const search = useNameSearch(late);
  const list = useLongList(search.found, PAGE_SIZE);
  if (late.length === 0) return <Empty icon={icons.check}>{t("missing.nobody")}</Empty>;

  return (
    <>
      {next && (
        <Reminder jornada={jornada} next={next} names={late.filter(isUrgent).map(({ name }) => name)} />
      )}
      <NameSearchField search={search} />
      <ul className={styles.players} aria-label={t("missing.players")}>
        {list.visible.map((player) => (
          <li key={player.id}>
            <div>
              <strong>{player.fullName}</strong>
              <Lack jornada={jornada} matchIds={byPlayer[player.id] ?? []} />
            </div>
            {player.id !== me.id && (
              <Button
                variant="quiet"
                aria-label={`${t("missing.enter")}: ${player.fullName}`}
                onClick={() => onEnter(player)}
              >
                {t("missing.enter")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
    </>
  );
}

function Lack({
  jornada,
  matchIds,
}: {
  readonly jornada: Jornada;
  readonly matchIds: readonly string[];
}): ReactNode {
  const t = useT();
  const locked = jornada.matches.filter((match) => matchIds.includes(match.id) && isLocked(jornada, match));
  return (
    <Note>
      {t("missing.count", { count: matchIds.length })}
      {!jornada.isClosed && locked.length > 0 && ` · ${t("missing.locked", { count: locked.length })}`}
    </Note>
  );
}
