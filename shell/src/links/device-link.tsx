import type { LinkHolder } from "@quiniela/api";
import { fullName } from "@quiniela/domain";
import { useFetched } from "@quiniela/host";
import { Button, ErrorCallout, Form, failureOf, Loaded, TextField, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { formProblem } from "../form-problem";
import { OneTap } from "./one-tap";
import { SignedInWarning } from "./signed-in-warning";
import { useT } from "./texts";
import { type Entry, wayIn } from "./way-in";

interface DeviceLinkProps {
  readonly connection: Entry;
  /** What the QR code held. With none, it is typed. */
  readonly code: string;
  readonly signedIn: LinkHolder | undefined;
}

/** Signs in with a code from another of the member's devices. */
export function DeviceLink(props: DeviceLinkProps): ReactNode {
  const t = useT();
  return (
    <>
      <h2>{t("device.title")}</h2>
      {props.code ? <ScannedCode {...props} /> : <CodeForm connection={props.connection} />}
    </>
  );
}

function ScannedCode({ connection, code, signedIn }: DeviceLinkProps): ReactNode {
  const t = useT();
  const scanned = wayIn(connection, "device", { code });
  const checked = useFetched(scanned.check, code);

  if (checked.status === "failed" && failureOf(checked.error).code === "device_code_invalid") {
    return <CodeForm connection={connection} refusal={checked.error} />;
  }
  return (
    <Loaded from={checked}>
      {(holder) => (
        <>
          <p>{t("device.question", { name: fullName(holder) })}</p>
          <SignedInWarning signedIn={signedIn} holder={holder} />
          <OneTap label={t("signIn.submit")} onTap={scanned.spend} />
        </>
      )}
    </Loaded>
  );
}

function CodeForm({
  connection,
  refusal,
}: Pick<DeviceLinkProps, "connection"> & { readonly refusal?: unknown }): ReactNode {
  const t = useT();
  const [code, setCode] = useState("");
  const entering = useAction(async () => {
    if (!code.trim()) throw formProblem("code_required");
    await wayIn(connection, "device", { code }).spend();
  });

  return (
    <Form onSubmit={entering.run}>
      <p>{t("device.where")}</p>
      <TextField
        label={t("device.code")}
        autoComplete="one-time-code"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        value={code}
        onChange={setCode}
      />
      <ErrorCallout error={entering.error ?? (code ? undefined : refusal)} />
      <Button type="submit" variant="primary" isBusy={entering.isPending}>
        {t("signIn.submit")}
      </Button>
    </Form>
  );
}
