import { Button, ErrorCallout, useAction } from "@quiniela/ui";
import type { ReactNode } from "react";

interface OneTapProps {
  readonly label: string;
  readonly onTap: () => Promise<void>;
}

/** A link is spent by a tap and never by opening its page, which a chat's preview or a mail's scanner may do. */
export function OneTap({ label, onTap }: OneTapProps): ReactNode {
  const entering = useAction(onTap);
  return (
    <>
      <ErrorCallout error={entering.error} />
      <Button variant="primary" isBusy={entering.isPending} onClick={() => entering.run()}>
        {label}
      </Button>
    </>
  );
}
