import { seasonYear } from "@quiniela/domain";
import { type FeedRequest, type FeedStatus, parseFeedRequest } from "@quiniela/feed";
import { Button, ErrorCallout, Form, FormActions, TextField, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";

interface FeedDialogProps {
  readonly status: FeedStatus;
  readonly now: number;
  readonly onConnect: (request: FeedRequest) => Promise<void>;
  readonly onDisconnect: () => Promise<void>;
  readonly onClose: () => void;
}

/** The token, which goes in and never comes back, and what to follow with it. */
export function FeedDialog({ status, now, onConnect, onDisconnect, onClose }: FeedDialogProps): ReactNode {
  const t = useT();
  const [token, setToken] = useState("");
  const [competition, setCompetition] = useState(status.source?.competition ?? "CL");
  const [year, setYear] = useState(String(status.source?.year ?? seasonYear(new Date(now))));
  const [isTouched, setTouched] = useState(false);
  const save = useAction(async () => {
    // A season is often written 2026-27.
    await onConnect(parseFeedRequest({ token, competition, year: Number.parseInt(year, 10) }));
    onClose();
  });
  const disconnect = useAction(() => onDisconnect().then(onClose));
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, ["token", "competition", "year"]);

  return (
    <TypingDialog hasTyping={isTouched} title={t("feed.title")} onClose={onClose}>
      <Form ref={formRef} onChange={() => setTouched(true)} onSubmit={save.run}>
        <TextField
          label={t("feed.token")}
          hint={t(status.hasToken ? "feed.tokenKept" : "feed.tokenHint")}
          error={errorAt("token")}
          value={token}
          onChange={setToken}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
        <TextField
          label={t("feed.competition")}
          hint={t("feed.competitionHint")}
          error={errorAt("competition")}
          value={competition}
          onChange={setCompetition}
          autoCapitalize="characters"
          spellCheck={false}
        />
        <TextField
          label={t("feed.year")}
          hint={t("feed.yearHint")}
          error={errorAt("year")}
          value={year}
          onChange={setYear}
          inputMode="numeric"
        />
        <ErrorCallout error={unplaced} />
        <ErrorCallout error={disconnect.error} />
        <FormActions>
          {status.hasToken && (
            <Button variant="danger" isBusy={disconnect.isPending} onClick={() => disconnect.run()}>
              {t("feed.disconnect")}
            </Button>
          )}
          <Button type="submit" variant="primary" isBusy={save.isPending}>
            {t("feed.save")}
          </Button>
        </FormActions>
      </Form>
    </TypingDialog>
  );
}
