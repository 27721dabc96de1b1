import type { ReminderSettings } from "@quiniela/api";
import { useFetched, useHost, useSession } from "@quiniela/host";
import { Card, Checkbox, ErrorCallout, Loaded, Note, useSavedTick } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { PushSettings } from "../../push/push-settings";
import { TextsProvider as PushTexts } from "../../push/texts";
import { useT } from "../texts";
import { CalendarLink } from "./calendar-link";

const SETTINGS = "/api/quiniela/reminders";

/** The profile's ways not to miss a deadline. */
export function RemindersCard(): ReactNode {
  const { server } = useHost();
  const fetched = useFetched(() => server.call<ReminderSettings>(SETTINGS), "");
  return <Loaded from={fetched}>{(first) => <Reminders first={first} />}</Loaded>;
}

function Reminders({ first }: { readonly first: ReminderSettings }): ReactNode {
  const t = useT();
  const { server } = useHost();
  const { isViewer, email, language } = useSession();
  const [{ calendarUrl, hasMail, wantsMail }, setLatest] = useState(first);
  const saving = useSavedTick(wantsMail, async (wanted) =>
    setLatest(await server.call(SETTINGS, { method: "PATCH", body: { wantsMail: wanted } })),
  );

  return (
    <Card>
      <h2>{t("reminders.title")}</h2>
      {!isViewer && (
        <PushTexts language={language}>
          <PushSettings />
        </PushTexts>
      )}
      {hasMail && email && !isViewer && (
        <div>
          <Checkbox label={t("reminders.mail")} {...saving.box} />
          <Note>{t("reminders.mailHint")}</Note>
          <ErrorCallout what={t("reminders.failed")} error={saving.error} />
        </div>
      )}
      <CalendarLink
        url={calendarUrl}
        onRenew={async () => setLatest(await server.call("/api/quiniela/calendar", { method: "POST" }))}
      />
    </Card>
  );
}
