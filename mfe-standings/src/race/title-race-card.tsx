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
  /** Left out for a viewer. */
  readonly myId?: string;
}

/** One line on who can still win, which unfolds into their names. */
export function TitleRaceCard({ race, players, myId }: TitleRaceCardProps): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const { contenders, isExact, isDecided } = race;
  const count = contenders.length;

  if (isDecided && count === 1) {
    return (
      <Card className={styles.champion}>
        <Icon path={icons.trophy} />
        <strong>{t("race.winner", { name: contenders[0]?.name ?? "" })}</strong>
      </Card>
    );
  }
  const figure = t(isExact ? "race.exactly" : "race.atMost", { count, players });
  return (
    <Card isFlush>
      <details className={styles.race} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span>{t(isDecided ? "race.shared" : "race.title")}</span>{" "}
          <strong>{!isExact && count === players ? t("race.nobodyOut") : figure}</strong>
          <Icon path={isOpen ? icons.chevronUp : icons.chevronDown} />
        </summary>
        {isOpen && <Contenders race={race} myId={myId} />}
      </details>
    </Card>
  );
}

function Contenders({ race, myId }: Omit<TitleRaceCardProps, "players">): ReactNode {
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
