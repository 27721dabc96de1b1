import type { Profile } from "@quiniela/client";
import { LANGUAGE_NAMES, LANGUAGES, parseName, parseShortName } from "@quiniela/domain";
import {
  Button,
  ErrorCallout,
  Form,
  FormActions,
  SelectField,
  TextField,
  useAction,
  useFormErrors,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { NameFields } from "../name-fields";
import { useT } from "./texts";

const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

interface ProfileFormProps {
  readonly profile: Profile;
  readonly onSave: (profile: Profile) => Promise<void>;
}

export function ProfileForm({ profile, onSave }: ProfileFormProps): ReactNode {
  const t = useT();
  const [edits, setEdits] = useState<Partial<Profile>>({});
  const { firstName, lastName, nickname = "", language } = { ...profile, ...edits };
  const save = useAction(async () => {
    await onSave({
      firstName: parseName(firstName, "firstName"),
      // A member who was added by name may have none.
      lastName: lastName === profile.lastName ? lastName : parseName(lastName, "lastName"),
      nickname: parseShortName(nickname, "nickname"),
      language,
    });
    setEdits({});
  });
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, ["firstName", "lastName", "nickname"]);

  return (
    <Form ref={formRef} onSubmit={save.run}>
      <NameFields
        value={{ firstName, lastName }}
        errorAt={errorAt}
        onChange={(names) => setEdits({ ...edits, ...names })}
      />
      <TextField
        label={t("profile.nickname")}
        hint={t("profile.nicknameHint")}
        autoComplete="nickname"
        value={nickname}
        error={errorAt("nickname")}
        onChange={(typed) => setEdits({ ...edits, nickname: typed })}
      />
      <SelectField
        label={t("field.language")}
        value={language}
        options={LANGUAGE_OPTIONS}
        onChange={(chosen) => setEdits({ ...edits, language: chosen })}
      />
      <ErrorCallout what={t("profile.failed")} error={unplaced} />
      <FormActions>
        <Button type="submit" variant="primary" isBusy={save.isPending}>
          {t("profile.submit")}
        </Button>
      </FormActions>
    </Form>
  );
}
