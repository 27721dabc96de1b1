import { findPlugin, type Plugin, type RuleReference, referenceName } from "@quiniela/scoring-engine";
import { useTranslator } from "@quiniela/ui";
import { useT } from "./texts";

/** Returns a function that names one of the plugins, with its version where there are several. */
export function usePluginName(plugins: readonly Plugin[]): (reference: RuleReference) => string {
  const t = useT();
  const { language } = useTranslator();
  return (reference) => {
    const label = findPlugin(plugins, reference)?.labels[language];
    if (!label) return referenceName(reference);
    const hasOthers = plugins.some(
      ({ id, version }) => id === reference.rule && version !== reference.version,
    );
    return hasOthers ? t("scoring.versioned", { label, version: reference.version }) : label;
  };
}
