import type { Match } from "@quiniela/domain";
import { formatMatch, useTeams } from "@quiniela/game-ui";
import type { TitleRace } from "@quiniela/scoring-engine/outlook";
import { Card, Icon, icons, Note, ShowMore, useFormats, useLongList } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import styles from "./title-race-card.module.css";

const NAMES_AT_A_TIME = 30;

interface TitleRaceCardProps {
  readonly race: TitleRace;
  /** How many play. */
  readonly players: number;
  readonly voidMatches: readonly Match[];
  /** Left out for a viewer. */
  readonly myId?: string;
}

/** One line on who can still win, which unfolds into their names. There is none while no bound rules anyone out. */
export function TitleRaceCard({ race, players, voidMatches, myId }: TitleRaceCardProps): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const { contenders, isExact, isDecided } = race;
  const count = contenders.length;
  const proviso = race.restsOnVoid && <Proviso voidMatches={voidMatches} />;

  if (!isExact && count === players) return null;
  if (isDecided && count === 1) {
    return (
      <Card className={styles.champion}>
        <Icon path={icons.trophy} />
        <p>
          <strong>{t("race.winner", { name: contenders[0]?.name ?? "" })}</strong>
          {proviso}
        </p>
      </Card>
    );
  }
  const figure = t(isExact ? "race.exactly" : "race.atMost", { count, players });
  return (
    <Card isFlush>
      <details className={styles.race} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span>
            {t(isDecided ? "race.shared" : "race.title")}
            {proviso}
          </span>{" "}
          <strong>{figure}</strong>
          <Icon path={isOpen ? icons.chevronUp : icons.chevronDown} />
        </summary>
        {isOpen && <Contenders race={race} myId={myId} />}
      </details>
    </Card>
  );
}

function Proviso({ voidMatches }: Pick<TitleRaceCardProps, "voidMatches">): ReactNode {
  const t = useT();
  const teamOf = useTeams();
  const [first = ""] = voidMatches.map(({ teamA, teamB }) =>
    formatMatch({ teamA: teamOf(teamA).shortName, teamB: teamOf(teamB).shortName }),
  );
  return (
    <small className={styles.proviso}>
      {" "}
      {voidMatches.length > 1
        ? t("race.ifAllVoid", { count: voidMatches.length })
        : t("race.ifVoid", { match: first })}
    </small>
  );
}

function Contenders({ race, myId }: Pick<TitleRaceCardProps, "race" | "myId">): ReactNode {
  const t = useT();
  const formats = useFormats();
  const names = race.contenders.map(({ name }) => name).sort(new Intl.Collator().compare);
  const list = useLongList(names, NAMES_AT_A_TIME);
  const isIn = race.contenders.some(({ id }) => id === myId);
  return (
    <div className={styles.body}>
      {myId && !race.isDecided && <strong>{t(isIn ? "race.in" : "race.out")}</strong>}
      <p>{list.remaining > 0 ? `${list.visible.join(", ")}…` : formats.list(names)}</p>
      <ShowMore list={list} />
      <Note>{t(race.isExact ? "race.exactNote" : "race.boundNote")}</Note>
    </div>
  );
}
