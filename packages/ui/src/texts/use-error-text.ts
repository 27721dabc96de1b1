import { isObject } from "@quiniela/domain";
import type { CallFailure } from "@quiniela/remote-contract";
import { useCommonT, useTranslator } from "./translator-context";

/** The code and parameters of a failed call or a form's own refusal. Any other error is `unexpected`. */
export function failureOf(error: unknown): CallFailure {
  if (isObject(error) && typeof error.code === "string" && isObject(error.params)) {
    return { code: error.code, params: error.params as CallFailure["params"] };
  }
  return { code: "unexpected", params: {} };
}

/** Returns a function that says why something failed, from the app's `error.<code>` texts. */
export function useErrorText(): (error: unknown) => string {
  const { has, translate } = useTranslator();
  return (error) => {
    const { code, params } = failureOf(error);
    return translate(has(`error.${code}`) ? `error.${code}` : "error.unexpected", params);
  };
}

/** Returns a function that says `what` failed and then why, unless it may not have failed. */
export function useFailureText(): (error: unknown, what?: string) => string {
  const errorText = useErrorText();
  const t = useCommonT();
  return (error, what) => {
    const { code, params } = failureOf(error);
    if (params.outcome) return t("error.unknownOutcome");
    return what && code !== "already_done" ? `${what} ${errorText(error)}` : errorText(error);
  };
}
