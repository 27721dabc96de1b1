import { type Country, parseTeamEdit, type TeamEdit, type TeamFacts } from "@quiniela/domain";
import { describeTeam, TeamDisc } from "@quiniela/game-ui";
import { useHost } from "@quiniela/host";
import {
  Button,
  ErrorCallout,
  Form,
  FormActions,
  Note,
  SelectField,
  TextField,
  useAction,
  useFormErrors,
  useTranslator,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { editTeam } from "../commands/teams";
import { useT } from "../texts";
import { differs } from "../typing/differs";
import { TypingDialog } from "../typing/typing-dialog";
import { KitFields } from "./kit-fields";
import styles from "./teams.module.css";

interface TeamDialogProps {
  /** As its matches store it. */
  readonly name: string;
  readonly facts: TeamFacts;
  readonly isEdited: boolean;
  readonly countries: readonly Country[];
  readonly onClose: () => void;
}

export function TeamDialog({ name, facts, isEdited, countries, onClose }: TeamDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const { language } = useTranslator();
  const [draft, setDraft] = useState(facts);
  const change = (changes: TeamFacts) => setDraft({ ...draft, ...changes });
  const preview = describeTeam(name, { [name]: draft }, language);

  const save = useAction(async (read: () => TeamEdit | null) => {
    await editTeam(host, name, read());
    host.notify({ tone: "success", text: t("teams.done") });
    onClose();
  });
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, ["shortName", "code"]);
  const nations = countries
    .map(({ code, names }) => ({ value: code, label: names[language] }))
    .sort((a, b) => a.label.localeCompare(b.label, language));

  return (
    <TypingDialog hasTyping={differs(draft, facts)} title={name} onClose={onClose}>
      <Form
        ref={formRef}
        onSubmit={() => save.run(() => parseTeamEdit({ ...draft, country: draft.country?.code }))}
      >
        <div className={styles.team}>
          <TeamDisc team={preview} />
          <div>
            <strong>{preview.shortName}</strong>
            <Note>{preview.code}</Note>
          </div>
        </div>
        <TextField
          label={t("teams.shortName")}
          hint={draft.country && t("teams.countryNameHint")}
          autoComplete="off"
          placeholder={preview.name}
          value={draft.shortName ?? ""}
          error={errorAt("shortName")}
          onChange={(typed) => change({ shortName: typed || undefined })}
        />
        <TextField
          label={t("teams.code")}
          autoComplete="off"
          autoCapitalize="characters"
          placeholder={preview.code}
          value={draft.code ?? ""}
          error={errorAt("code")}
          onChange={(typed) => change({ code: typed || undefined })}
        />
        <SelectField
          label={t("teams.country")}
          value={draft.country?.code ?? ""}
          options={[{ value: "", label: t("teams.club") }, ...nations]}
          onChange={(chosen) => change({ country: countries.find(({ code }) => code === chosen) })}
        />
        {!draft.country && <KitFields colours={draft.colours} onChange={(colours) => change({ colours })} />}
        <ErrorCallout what={t("teams.failed")} error={unplaced} />
        <FormActions>
          {isEdited && <Button onClick={() => save.run(() => null)}>{t("teams.restore")}</Button>}
          <Button type="submit" variant="primary" isBusy={save.isPending}>
            {t("teams.save")}
          </Button>
        </FormActions>
      </Form>
    </TypingDialog>
  );
}
