import type { PresetId } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import {
  COMPETITIONS,
  type Competition,
  editionsAround,
  resolveListed,
} from "@quiniela/importers/competitions";
import { Button, classNames, Icon, icons } from "@quiniela/ui";
import { Fragment, type ReactNode, useId, useState } from "react";
import choiceStyles from "../season/choice-field.module.css";
import { useT } from "../texts";
import styles from "./competition-list.module.css";
import { NONE_SKIPPED, type Selection, selectListed } from "./selection";

interface CompetitionListProps {
  readonly selection?: Selection;
  /** The season's own, for a competition that the list lacks. */
  readonly preset: PresetId;
  readonly onSelect: (selection: Selection) => void;
  /** Goes under the one that is selected. */
  readonly children: ReactNode;
}

/** How many are shown before the rest are asked for. */
const BEST_KNOWN = 4;

export function CompetitionList({ selection, preset, onSelect, children }: CompetitionListProps): ReactNode {
  const t = useT();
  const id = useId();
  const today = new Date(useHost().pool.now());
  const listed = selection?.competition;
  const isAmongRest = COMPETITIONS.findIndex((one) => one.id === listed?.id) >= BEST_KNOWN;
  const [isWhole, setWhole] = useState(isAmongRest);

  function optionOf(competition: Competition) {
    const isSelected = competition.id === listed?.id;
    const { year, label } = isSelected
      ? resolveListed(listed).edition
      : editionsAround(competition, today).likeliest;
    const count = Object.values(competition.matches).reduce((sum, matches) => sum + matches, 0);
    return {
      key: competition.id,
      name: `${t(`competition.${competition.id}`)} ${label}`,
      about: t(`start.${competition.preset}Matches`, { matches: count }),
      isSelected,
      select: () => onSelect(selectListed({ id: competition.id, year })),
    };
  }

  const other = {
    key: "other",
    name: t("start.other"),
    about: t("start.otherAbout"),
    isSelected: selection !== undefined && !listed,
    select: () => onSelect({ preset, skipped: NONE_SKIPPED }),
  };

  return (
    <fieldset className={styles.list} aria-label={t("start.competition")}>
      {[...COMPETITIONS.slice(0, isWhole ? undefined : BEST_KNOWN).map(optionOf), other].map((option) => (
        <Fragment key={option.key}>
          <label className={classNames(choiceStyles.choice, styles.option)}>
            <input
              type="radio"
              name={id}
              aria-label={option.name}
              aria-describedby={`${id}-${option.key}`}
              checked={option.isSelected}
              onChange={option.select}
            />
            <strong>{option.name}</strong>
            <span id={`${id}-${option.key}`}>{option.about}</span>
          </label>
          {option.isSelected && children}
        </Fragment>
      ))}
      <Button
        variant="quiet"
        aria-expanded={isWhole}
        disabled={isAmongRest}
        onClick={() => setWhole(!isWhole)}
      >
        {t(isWhole ? "start.fewer" : "start.more")}
        <Icon path={isWhole ? icons.chevronUp : icons.chevronDown} />
      </Button>
    </fieldset>
  );
}
