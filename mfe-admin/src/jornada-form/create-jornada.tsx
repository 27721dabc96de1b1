import { Button, Dialog, Icon, icons, useHost, useJornadas, useSeason } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { createJornada } from "../commands/jornadas";
import { useT } from "../texts";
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

export function CreateDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const host = useHost();
  const jornadas = useJornadas();
  const { types } = useSeason().ruleset;
  const [typed, setTyped] = useState(() =>
    suggestJornada({ jornadas, types, now: host.pool.now() }, (number) => t("create.name", { number })),
  );

  return (
    <Dialog title={t("create.title")} onClose={onClose}>
      <JornadaForm
        value={typed}
        submitLabel={t("create.submit")}
        failure={t("create.failed")}
        onChange={setTyped}
        onSubmit={async (draft) => {
          await createJornada(host, draft);
          host.notify({ tone: "success", text: t("create.done") });
          onClose();
        }}
        onCancel={onClose}
      />
    </Dialog>
  );
}
