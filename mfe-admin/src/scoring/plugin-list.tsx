import { LIMITS } from "@quiniela/domain";
import {
  findPlugin,
  type Plugin,
  type RuleReference,
  referenceName,
  referenceTo,
} from "@quiniela/scoring-engine";
import { Button, Note, SelectField } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { OrderedList } from "./ordered-list";
import styles from "./scoring.module.css";
import { useT } from "./texts";
import { usePluginName } from "./use-plugin-name";

interface PluginListProps<Item> {
  readonly list: "tiers" | "bonuses" | "tieBreaks";
  readonly items: readonly Item[];
  /** All that the list may hold. */
  readonly plugins: readonly Plugin[];
  /** Those that count in this season's game. The ones that the list lacks are offered. */
  readonly usable: readonly Plugin[];
  readonly create: (reference: RuleReference) => Item;
  readonly body?: (item: Item, index: number, name: string) => ReactNode;
  readonly onChange: (items: readonly Item[]) => void;
}

/** The tiers, the bonuses or the tie-breaks of a draft. */
export function PluginList<Item extends RuleReference>({
  list,
  items,
  plugins,
  usable,
  create,
  body,
  onChange,
}: PluginListProps<Item>): ReactNode {
  const t = useT();
  const nameOf = usePluginName(plugins);
  const [choice, setChoice] = useState("");
  const held = items.map(referenceName);
  const offered = usable.map(referenceTo).filter((reference) => !held.includes(referenceName(reference)));
  const chosen = offered.find((reference) => referenceName(reference) === choice) ?? offered[0];

  return (
    <OrderedList
      title={t(`scoring.${list}`)}
      hint={t(`scoring.${list}Hint`)}
      items={items}
      keyOf={referenceName}
      nameOf={nameOf}
      head={(item) => <strong>{nameOf(item)}</strong>}
      body={(item, index) =>
        findPlugin(plugins, item) && !findPlugin(usable, item) ? (
          <Note className={styles.warning}>{t("scoring.needsScores")}</Note>
        ) : (
          body?.(item, index, nameOf(item))
        )
      }
      onChange={onChange}
    >
      {chosen && items.length < LIMITS.rulesetListLength && (
        <div className={styles.adder}>
          <SelectField
            label={t(`scoring.${list}Add`)}
            value={referenceName(chosen)}
            options={offered.map((reference) => ({
              value: referenceName(reference),
              label: nameOf(reference),
            }))}
            onChange={setChoice}
          />
          <Button onClick={() => onChange([...items, create(chosen)])}>{t("scoring.add")}</Button>
        </div>
      )}
    </OrderedList>
  );
}
