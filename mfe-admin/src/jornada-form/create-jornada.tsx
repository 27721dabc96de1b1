import { useHost, useJornadas, useSeason } from "@quiniela/host";
import { Button, Icon, icons } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { createJornada } from "../commands/jornadas";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";
import { JornadaForm } from "./jornada-form";
import { suggestJornada } from "./suggest-jornada";

/** The button that opens the form for a new jornada. */
export function CreateJornada(): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon path={icons.plus} />
        {t("create.title")}
      </Button>
      {isOpen && <CreateDialog onClose={() => setOpen(false)} />}
    </>
  );
}

interface CreateDialogProps {
  readonly onCreated?: (id: string) => void;
  readonly onClose: () => void;
}

export function CreateDialog({ onCreated, onClose }: CreateDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const jornadas = useJornadas();
  const { types } = useSeason().ruleset;
  const [suggested] = useState(() =>
    suggestJornada({ jornadas, types, now: host.pool.now() }, (number) => t("create.name", { number })),
  );
  const [typed, setTyped] = useState(suggested);

  return (
    <TypingDialog title={t("create.title")} hasTyping={typed !== suggested} onClose={onClose}>
      <JornadaForm
        value={typed}
        submitLabel={t("create.submit")}
        failure={t("create.failed")}
        onChange={setTyped}
        onSubmit={async (draft) => {
          const { id } = await createJornada(host, draft);
          host.notify({ tone: "success", text: t("create.done") });
          onClose();
          onCreated?.(id);
        }}
        onCancel={onClose}
      />
    </TypingDialog>
  );
}
