import type { Game } from "@quiniela/domain";
import { formatPick, formatReasons, formatScore } from "@quiniela/game-ui";
import type { Scorer } from "@quiniela/scoring-engine";
import { Badge, Card, Note, TitleRow, useTranslator, useTypeLabel } from "@quiniela/ui";
import { Fragment, type ReactNode, useMemo } from "react";
import styles from "./rules-page.module.css";
import { useT } from "./texts";
import { type Example, workedExamples } from "./worked-examples";

/** What some predictions earn in the ruleset's first type of jornada. */
export function ExamplesCard({ scorer, game }: { readonly scorer: Scorer; readonly game: Game }): ReactNode {
  const t = useT();
  const typeLabel = useTypeLabel();
  const [type = ""] = scorer.ruleset.types;
  const examples = useMemo(() => workedExamples(scorer, type, game), [scorer, type, game]);
  const results = new Set(examples.map(({ result }) => formatScore(result)));

  return (
    <Card>
      <TitleRow>
        <h2>{t("rules.examples")}</h2>
        <Note>{typeLabel(type)}</Note>
      </TitleRow>
      {[...results].map((score) => (
        <Fragment key={score}>
          <h3>{t("rules.exampleResult", { score })}</h3>
          <ul>
            {examples
              .filter(({ result }) => formatScore(result) === score)
              .map((example, index) => (
                <ExampleRow key={index} example={example} />
              ))}
          </ul>
        </Fragment>
      ))}
    </Card>
  );
}

function ExampleRow({ example }: { readonly example: Example }): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { prediction, isLone, isJoker, share, award } = example;
  const score = formatPick(prediction);
  const isByDegree = award.reasons.some(({ times }) => times !== undefined);
  const wording = isJoker ? "Joker" : isLone && !isByDegree ? "Lone" : "";
  const points = t("common.points", { count: award.points });
  return (
    <li className={styles.example}>
      <span>
        {t(`rules.example${wording}Pick`, { score })}
        {isByDegree && ` ${t("rules.exampleShare", share)}`}
      </span>
      {award.points > 0 ? <Badge>+{points}</Badge> : <Badge tone="plain">{points}</Badge>}
      <Note>{formatReasons(award, language)}</Note>
    </li>
  );
}
