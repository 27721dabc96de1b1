import { LIMITS, type Plugins } from "@quiniela/domain";
import { findPlugin } from "@quiniela/scoring-engine";
import { Button, Callout, Icon, icons, Note, TextField, useTypeLabel } from "@quiniela/ui";
import type { ReactNode } from "react";
import { type Draft, type DraftType, withNewType } from "./draft";
import { isHiddenTier } from "./is-hidden-tier";
import { OrderedList } from "./ordered-list";
import { PluginList } from "./plugin-list";
import styles from "./scoring.module.css";
import { useT } from "./texts";
import type { DraftProblem } from "./use-draft-problem";

interface DraftFieldsProps {
  readonly draft: Draft;
  /** Built in and installed. */
  readonly plugins: Plugins;
  /** Those of them that count in this season's game. */
  readonly usable: Plugins;
  /** The types that jornadas have, which must stay. */
  readonly usedTypes: readonly string[];
  readonly problem?: DraftProblem;
  readonly onChange: (draft: Draft) => void;
}

/** Everything about a ruleset that can be adjusted. */
export function DraftFields({
  draft,
  plugins,
  usable,
  usedTypes,
  problem,
  onChange,
}: DraftFieldsProps): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  const { types } = draft;
  const errorAt = (place: string) => (problem?.place === place ? problem.advice : undefined);
  const nameOf = ({ name }: DraftType, index: number) =>
    typeLabel(name) || t("scoring.type", { number: index + 1 });

  function rename(type: DraftType, typed: string): void {
    // A built-in type is shown translated, and typing that back must not cost it its translations.
    const name = type.origin && typed.trim() === typeLabel(type.origin) ? type.origin : typed.trim();
    onChange({ ...draft, types: types.with(types.indexOf(type), { ...type, name, typed }) });
  }

  return (
    <>
      {(["tiers", "bonuses"] as const).map((list) => (
        <PluginList
          key={list}
          list={list}
          items={draft[list]}
          plugins={plugins.rules}
          usable={usable.rules}
          create={(reference) => ({
            ...reference,
            points: Object.fromEntries(types.map(({ key }) => [key, "1"])),
          })}
          onChange={(payouts) => onChange({ ...draft, [list]: payouts })}
          body={(payout, index, name) => (
            <>
              {list === "tiers" && isHiddenTier(draft.tiers, index, usable.rules) && (
                <div className={styles.warning}>
                  <Callout tone="warning">{t("scoring.hiddenTier")}</Callout>
                </div>
              )}
              {findPlugin(usable.rules, payout)?.times && (
                <Note className={styles.warning}>{t("scoring.byDegree")}</Note>
              )}
              <fieldset className={styles.points} aria-label={name}>
                {types.map((type, position) => (
                  <TextField
                    key={type.key}
                    label={nameOf(type, position)}
                    inputMode="numeric"
                    autoComplete="off"
                    value={payout.points[type.key] ?? ""}
                    error={errorAt(`${list}.${index}.points.${type.name}`)}
                    onChange={(text) => {
                      const points = { ...payout.points, [type.key]: text };
                      onChange({ ...draft, [list]: draft[list].with(index, { ...payout, points }) });
                    }}
                  />
                ))}
              </fieldset>
            </>
          )}
        />
      ))}
      <PluginList
        list="tieBreaks"
        items={draft.tieBreaks}
        plugins={plugins.tieBreaks}
        usable={usable.tieBreaks}
        create={(reference) => reference}
        onChange={(tieBreaks) => onChange({ ...draft, tieBreaks })}
      />
      <OrderedList
        title={t("scoring.types")}
        hint={t("scoring.typesHint")}
        items={types}
        keyOf={({ key }) => key}
        nameOf={nameOf}
        mustStay={({ origin = "" }) => usedTypes.includes(origin)}
        head={(type, index) => (
          <TextField
            label={t("scoring.type", { number: index + 1 })}
            autoComplete="off"
            value={type.typed ?? typeLabel(type.name)}
            error={errorAt(`types.${index}`)}
            onChange={(typed) => rename(type, typed)}
          />
        )}
        onChange={(changed) => onChange({ ...draft, types: changed })}
      >
        {types.length < LIMITS.rulesetListLength && (
          <Button onClick={() => onChange(withNewType(draft))}>
            <Icon path={icons.plus} />
            {t("scoring.addType")}
          </Button>
        )}
      </OrderedList>
    </>
  );
}
