import { ErrorCallout, failureOf } from "@quiniela/ui";
import type { ReactNode } from "react";

/** Its texts name the provider, which a refusal does not carry. */
export function SsoFailure({ error, name }: { readonly error: unknown; readonly name: string }): ReactNode {
  if (error === undefined) return null;
  const { code, params } = failureOf(error);
  return <ErrorCallout error={{ code, params: { ...params, name } }} />;
}
