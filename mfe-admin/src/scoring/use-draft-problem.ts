import { LIMITS } from "@quiniela/domain";
import type { Plugin } from "@quiniela/scoring-engine";
import { useTypeLabel } from "@quiniela/ui";
import type { Draft } from "./draft";
import { useT } from "./texts";
import { usePluginName } from "./use-plugin-name";

/** What is wrong with a draft. */
export interface DraftProblem {
  /** As a refusal spells it, such as `tiers.0.points.Final`. */
  readonly place: string;
  /** The place in the reader's words. */
  readonly where: string;
  readonly advice: string;
}

export function useDraftProblem(
  draft: Draft,
  rules: readonly Plugin[],
  place?: string,
): DraftProblem | undefined {
  const t = useT();
  const typeLabel = useTypeLabel();
  const ruleName = usePluginName(rules);
  if (place === undefined) return undefined;
  const at = (advice: string, ...path: string[]) => ({ place, advice, where: path.join(" › ") });

  const [list, position, field, ...type] = place.split(".");
  if (list === "tiers" || list === "bonuses" || list === "tieBreaks") {
    const reference = draft[list][Number(position)];
    const path = [t(`scoring.${list}`), reference ? ruleName(reference) : ""];
    return field === "points"
      ? at(t("scoring.badPoints"), ...path, typeLabel(type.join(".")))
      : at(t("scoring.badRule"), ...path);
  }
  if (position === undefined) return at(t("scoring.noTypes"), t("scoring.types"));
  if (draft.types[Number(position)]) {
    const number = Number(position) + 1;
    return at(t("scoring.badTypeName", { limit: LIMITS.nameLength }), t("scoring.type", { number }));
  }
  return at(t("scoring.typeInUse"), typeLabel(place.slice("types.".length)));
}
