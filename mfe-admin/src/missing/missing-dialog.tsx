import type { Jornada, MissingPicks, PoolPlayer } from "@quiniela/domain";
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
import { Reminder } from "./reminder";

const PAGE_SIZE = 30;

/** Who has not picked yet, with a reminder for the group and a way to enter what they send. */
export function MissingDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const [attempts, setAttempts] = useState(0);
  const [entering, setEntering] = useState<PoolPlayer>();
  const missing = useFetched(() => fetchMissingPicks(host, jornada.id), `${jornada.revision} ${attempts}`);

  return (
    <Dialog title={t("missing.title", { jornada: jornada.name })} onClose={onClose}>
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
  const late = players.filter(({ id }) => byPlayer[id]).sort((a, b) => compare(a.fullName, b.fullName));
  const search = useNameSearch(late);
  const list = useLongList(search.found, PAGE_SIZE);
  if (late.length === 0) return <Empty icon={icons.check}>{t("missing.nobody")}</Empty>;

  return (
    <>
      {!jornada.isClosed && <Reminder jornada={jornada} names={late.map(({ name }) => name)} />}
      <NameSearchField search={search} />
      <ul className={styles.players} aria-label={t("missing.players")}>
        {list.visible.map((player) => (
          <li key={player.id}>
            <div>
              <strong>{player.fullName}</strong>
              <Note>{t("missing.count", { count: byPlayer[player.id]?.length ?? 0 })}</Note>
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
