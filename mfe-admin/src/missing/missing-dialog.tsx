import type { MissingPicks } from "@quiniela/api";
import { isLocked, type Jornada, type MissingAnswers, type PoolPlayer } from "@quiniela/domain";
import { allLoaded, useFresh, useHost, usePlayers, useSession, useStore } from "@quiniela/host";
import {
  Button,
  Dialog,
  Empty,
  icons,
  NameSearchField,
  Note,
  ShowMore,
  Stack,
  useJornadaName,
  useLongList,
  useNameSearch,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { fetchDelivery } from "../commands/delivery";
import { fetchMissingPicks } from "../commands/missing-picks";
import { fetchMissingAnswers } from "../commands/questions";
import { SteadyItem } from "../row-list/steady-item";
import { useSteadyRows } from "../row-list/use-steady-rows";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { EnterPicksDialog } from "./enter-picks-dialog";
import { EnteredList } from "./entered-list";
import styles from "./missing.module.css";
import { nextMissed } from "./next-missed";
import { QuestionsReminder } from "./questions-reminder";
import { Reminder } from "./reminder";

const PAGE_SIZE = 30;
const NOBODY = { byPlayer: {} };

interface MissingDialogProps {
  /** Without it, only the open questions count. */
  readonly jornada?: Jornada;
  readonly onClose: () => void;
}

/** Who has not picked or answered yet, with a reminder for the group and a way to enter the picks that they send. */
export function MissingDialog({ jornada, onClose }: MissingDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const [attempts, setAttempts] = useState(0);
  const [entering, setEntering] = useState<{ player: PoolPlayer; kind: "enterPicks" | "correctPicks" }>();
  const open = useStore(host.pool.questions).filter(({ isClosed }) => !isClosed);
  const players = usePlayers();
  const headcount = players.status === "ready" && players.value.length;
  const [picks] = useFresh<MissingPicks>(
    async () => (jornada ? fetchMissingPicks(host, jornada.id) : NOBODY),
    `${jornada?.revision} ${attempts} ${headcount}`,
  );
  const [answers] = useFresh<MissingAnswers>(
    async () => (open.length > 0 ? fetchMissingAnswers(host) : NOBODY),
    [headcount, ...open.map(({ id }) => id)].join(),
  );
  const [delivery] = useFresh(() => fetchDelivery(host), headcount);
  const subject = jornada ? nameOf(jornada) : t("missing.questions");

  return (
    <Dialog title={t("missing.title", { jornada: subject })} onClose={onClose}>
      <LastLoaded from={allLoaded([players, picks, answers, delivery])}>
        {([everyone, { byPlayer, entered }, unanswered, { unreachableIds }]) => (
          <>
            <Latecomers
              jornada={jornada}
              players={everyone}
              byPlayer={byPlayer}
              unanswered={unanswered.byPlayer}
              unreachable={new Set(unreachableIds)}
              onEnter={(player) => setEntering({ player, kind: "enterPicks" })}
            />
            <EnteredList
              players={everyone}
              entered={entered}
              onCorrect={(player) => setEntering({ player, kind: "correctPicks" })}
            />
            {jornada && entering && (
              <EnterPicksDialog
                jornada={jornada}
                {...entering}
                matchIds={(entering.kind === "enterPicks" ? byPlayer : entered)?.[entering.player.id] ?? []}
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
  readonly jornada?: Jornada;
  readonly players: readonly PoolPlayer[];
  readonly unanswered: MissingAnswers["byPlayer"];
  /** Whom the pool itself cannot remind. */
  readonly unreachable: ReadonlySet<string>;
  readonly onEnter: (player: PoolPlayer) => void;
}

function Latecomers({
  jornada,
  players,
  byPlayer,
  unanswered,
  unreachable,
  onEnter,
}: LatecomersProps): ReactNode {
  const t = useT();
  const me = useSession();
  const { compare } = new Intl.Collator();
  const next = jornada && nextMissed(jornada, { byPlayer });
  const isUrgent = ({ id }: PoolPlayer) => next?.playerIds.has(id) ?? false;
  const late = players
    .filter(({ id }) => byPlayer[id] ?? unanswered[id])
    .sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)) || compare(a.fullName, b.fullName));
  const search = useNameSearch(useSteadyRows(late).map(({ item }) => item));
  const list = useLongList(search.found, PAGE_SIZE);
  if (late.length === 0) {
    return <Empty icon={icons.check}>{t(jornada ? "missing.nobody" : "missing.allAnswered")}</Empty>;
  }

  return (
    <>
      <Stack className={styles.reminders}>
        {jornada && next && (
          <Reminder jornada={jornada} next={next} names={late.filter(isUrgent).map(({ name }) => name)} />
        )}
        <QuestionsReminder players={late} unanswered={unanswered} />
      </Stack>
      <NameSearchField search={search} />
      <ul className={styles.players} aria-label={t("missing.players")}>
        {list.visible.map((player) => (
          <SteadyItem key={player.id}>
            <div>
              <strong>{player.fullName}</strong>
              <Lack
                jornada={jornada}
                matchIds={byPlayer[player.id]}
                questionIds={unanswered[player.id]}
                isUnreachable={unreachable.has(player.id)}
              />
            </div>
            {player.id !== me.id && byPlayer[player.id] && (
              <Button
                variant="quiet"
                aria-label={`${t("missing.enter")}: ${player.fullName}`}
                onClick={() => onEnter(player)}
              >
                {t("missing.enter")}
              </Button>
            )}
          </SteadyItem>
        ))}
      </ul>
      <ShowMore list={list} />
    </>
  );
}

interface LackProps {
  readonly jornada?: Jornada;
  readonly matchIds?: readonly string[];
  readonly questionIds?: readonly string[];
  readonly isUnreachable: boolean;
}

function Lack({ jornada, matchIds, questionIds, isUnreachable }: LackProps): ReactNode {
  const t = useT();
  if (!matchIds && !questionIds) return <Note>{t("missing.caughtUp")}</Note>;
  const locked = jornada?.matches.filter((match) => matchIds?.includes(match.id) && isLocked(jornada, match));
  const parts = [
    matchIds && t("missing.count", { count: matchIds.length }),
    !jornada?.isClosed && locked?.length && t("missing.locked", { count: locked.length }),
    questionIds && t("missing.unanswered", { count: questionIds.length }),
    isUnreachable && t("missing.unreachable"),
  ];
  return <Note>{parts.filter(Boolean).join(" · ")}</Note>;
}
