import type { HouseRules } from "@quiniela/api";
import { LIMITS, parseParagraphs } from "@quiniela/domain";
import { useFetched, useHost, useStore } from "@quiniela/host";
import { Button, Card, ErrorCallout, Form, FormActions, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { changeHouseRules, fetchHouseRules } from "../commands/identity";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { LeaveGuard } from "../typing/leave-guard";
import { ParagraphsField } from "./paragraphs-field";

export function HouseRulesCard(): ReactNode {
  const t = useT();
  const host = useHost();
  const version = useStore(host.pool.houseRulesVersion);
  const rules = useFetched(async () => (version ? fetchHouseRules(host) : { text: "" }), version);
  return (
    <Card>
      <h3>{t("houseRules.title")}</h3>
      <LastLoaded from={rules}>{(stored) => <HouseRulesForm stored={stored} />}</LastLoaded>
    </Card>
  );
}

function HouseRulesForm({ stored }: { readonly stored: HouseRules }): ReactNode {
  const t = useT();
  const host = useHost();
  // Once saved, what was typed stays only until the stored text is next fetched.
  const [draft, setDraft] = useState<{ readonly text: string; readonly savedOver?: HouseRules }>();
  const { text } = draft && (draft.savedOver ?? stored) === stored ? draft : stored;
  const save = useAction(async () => {
    await changeHouseRules(host, parseParagraphs(text, "text", LIMITS.houseRulesLength));
    setDraft((latest) => (latest === draft ? { text, savedOver: stored } : latest));
    host.notify({ tone: "success", text: t("houseRules.done") });
  });
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, ["text"]);

  return (
    <Form ref={formRef} onSubmit={save.run}>
      <ParagraphsField
        label={t("houseRules.text")}
        hint={t("houseRules.hint")}
        rows={6}
        value={text}
        error={errorAt("text")}
        onChange={(typed) => setDraft({ text: typed })}
      />
      <ErrorCallout what={t("houseRules.failed")} error={unplaced} />
      <FormActions>
        <Button type="submit" isBusy={save.isPending}>
          {t("houseRules.submit")}
        </Button>
      </FormActions>
      <LeaveGuard hasTyping={!draft?.savedOver && text !== stored.text} />
    </Form>
  );
}
