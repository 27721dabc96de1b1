import { useHost } from "@quiniela/host";
import { type Listed, resolveListed } from "@quiniela/importers/competitions";
import type { Reading } from "@quiniela/importers/portable";
import { Button, Card, Link, Note, Stack, TitleRow, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { Problems } from "../import/problems";
import { stepPath } from "../step-path";
import { useT } from "../texts";
import { EditionReview } from "./edition-review";
import { importWhatIsClear } from "./import-what-is-clear";
import { OpenfootballCredit, OpenfootballFailure } from "./openfootball-notes";
import { readEdition } from "./read-edition";

/** The season's competition, which one tap brings up to date, or the way to the list. */
export function CompetitionCard({ listed }: { readonly listed?: Listed }): ReactNode {
  const t = useT();
  if (listed) return <Followed listed={listed} />;
  return (
    <Card>
      <Stack>
        <h3>{t("competition.none")}</h3>
        <Note>{t("competition.noneHint")}</Note>
        <Link href={stepPath("competition")}>{t("competition.choose")}</Link>
      </Stack>
    </Card>
  );
}

function Followed({ listed }: { readonly listed: Listed }): ReactNode {
  const t = useT();
  const host = useHost();
  const [last, setLast] = useState<{ reading: Reading; written: number; needsReview: boolean }>();
  const refresh = useAction(async () => {
    setLast(undefined);
    const reading = await readEdition(host, listed);
    setLast({ reading, ...(await importWhatIsClear(host, reading)) });
  });
  const news = last && [
    last.written > 0 && t("competition.written", { count: last.written }),
    last.needsReview ? t("competition.review") : last.written === 0 && t("competition.upToDate"),
  ];

  return (
    <>
      <Card>
        <Stack>
          <TitleRow>
            <h3>{`${t(`competition.${listed.id}`)} ${resolveListed(listed).edition.label}`}</h3>
            <Button variant="primary" isBusy={refresh.isPending} onClick={() => refresh.run()}>
              {t("competition.refresh")}
            </Button>
          </TitleRow>
          <output>{news?.filter(Boolean).join(" ") ?? t("competition.refreshHint")}</output>
          <OpenfootballFailure error={refresh.error} />
          <Link href={stepPath("competition")}>{t("competition.change")}</Link>
          <OpenfootballCredit />
        </Stack>
      </Card>
      {last?.needsReview && <EditionReview reading={last.reading} onDone={() => setLast(undefined)} />}
      {last?.needsReview === false && (
        <Problems problems={last.reading.problems} counts={last.reading.counts} />
      )}
    </>
  );
}
