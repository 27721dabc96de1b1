import { groupNames, LANGUAGE_NAMES, LANGUAGES, type PlayerGroups, type TableQuery } from "@quiniela/domain";
import { useHost, usePlayerGroups, useSeason, useStore } from "@quiniela/host";
import { brandOf } from "@quiniela/identity";
import { WIDGET_THEMES } from "@quiniela/site";
import { Card, CopyField, SelectField, useTranslator } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { TableFields } from "../groups/table-fields";
import { useT } from "../texts";
import { type Snippets, snippetsOf, type WidgetChoices } from "./snippets-of";
import styles from "./widget.module.css";

const TOPS = ["3", "5", "10", "20", ""];

interface WidgetBuilderProps {
  readonly origin: string;
  readonly players: number;
  readonly preview: (snippets: Snippets) => ReactNode;
}

/** The widget's options, what they look like, and the code that they give. */
export function WidgetBuilder({ origin, players, preview }: WidgetBuilderProps): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const [choices, setChoices] = useState<WidgetChoices>({
    lang: language,
    theme: "auto",
    top: "10",
    query: {},
  });
  const groups = usePlayerGroups();
  const length = groups.status === "ready" ? lengthOf(choices.query, players, groups.value) : players;
  const brand = brandOf(useStore(useHost().identity));
  const snippets = snippetsOf(origin, useSeason().id, choices, length, brand);
  return (
    <>
      <Card>
        <h3>{t("widget.preview")}</h3>
        <TableFields query={choices.query} onChange={(query) => setChoices({ ...choices, query })} />
        <div className={styles.choices}>
          <SelectField
            label={t("widget.language")}
            value={choices.lang}
            options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
            onChange={(lang) => setChoices({ ...choices, lang })}
          />
          <SelectField
            label={t("widget.theme")}
            value={choices.theme}
            options={WIDGET_THEMES.map((value) => ({ value, label: t(`widget.theme.${value}`) }))}
            onChange={(theme) => setChoices({ ...choices, theme })}
          />
          <SelectField
            label={t("widget.rows")}
            value={choices.top}
            options={TOPS.map((value) => ({ value, label: value || t("widget.allRows") }))}
            onChange={(top) => setChoices({ ...choices, top })}
          />
        </div>
        {preview(snippets)}
      </Card>
      <Card>
        <h3>{t("widget.snippets")}</h3>
        <CopyField label={t("widget.script")} hint={t("widget.script.hint")} text={snippets.script} />
        <CopyField label={t("widget.frame")} hint={t("widget.frame.hint")} text={snippets.frame} />
        <CopyField label={t("widget.link")} hint={t("widget.link.hint")} text={snippets.link} />
      </Card>
    </>
  );
}

/** How many rows a table has. */
function lengthOf({ group, by }: TableQuery, players: number, groups: PlayerGroups): number {
  if (by) return groupNames(groups).length;
  return group ? Object.values(groups).filter((name) => name === group).length : players;
}
