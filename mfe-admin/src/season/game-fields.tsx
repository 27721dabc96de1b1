import type { Game } from "@quiniela/domain";
import { Callout } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { ChoiceField } from "./choice-field";

/** By setting, why it cannot change now. */
export type FixedSettings = Readonly<Partial<Record<keyof Game, string>>>;

interface GameFieldsProps {
  readonly stored: Game;
  readonly value: Game;
  readonly fixed: FixedSettings;
  readonly onChange: (change: Partial<Game>) => void;
}

/** How the season is played. */
export function GameFields({ stored, value, fixed, onChange }: GameFieldsProps): ReactNode {
  const t = useT();
  const words = (name: Game["lock" | "pick"] | "jokers" | "noJokers") => ({
    label: t(`game.${name}`),
    meaning: t(`game.${name}Means`),
  });
  // A change that has become impossible since it was chosen can still be taken back.
  const fixedBy = (field: keyof Game) => (value[field] === stored[field] ? fixed[field] : undefined);

  return (
    <>
      <ChoiceField
        label={t("game.lock")}
        value={value.lock}
        options={(["jornada", "match"] as const).map((lock) => ({ value: lock, ...words(lock) }))}
        fixedBy={fixedBy("lock")}
        onChange={(lock) => onChange({ lock })}
      />
      {value.lock !== stored.lock && <Callout>{t(`game.${value.lock}Next`)}</Callout>}
      <ChoiceField
        label={t("game.pick")}
        value={value.pick}
        options={(["score", "outcome"] as const).map((pick) => ({ value: pick, ...words(pick) }))}
        fixedBy={fixedBy("pick")}
        onChange={(pick) => onChange({ pick })}
      />
      <ChoiceField
        label={t("game.hasJokers")}
        value={value.hasJokers}
        options={[false, true].map((isOn) => ({ value: isOn, ...words(isOn ? "jokers" : "noJokers") }))}
        fixedBy={fixedBy("hasJokers")}
        onChange={(hasJokers) => onChange({ hasJokers })}
      />
      {stored.hasJokers && !value.hasJokers && <Callout tone="warning">{t("game.jokersGo")}</Callout>}
    </>
  );
}
