import { useHost, useStore } from "@quiniela/host";
import { isWithin, REMOTE_PATHS } from "@quiniela/site";
import { Page } from "@quiniela/ui";
import type { ComponentType, ReactNode } from "react";
import { STEPS, type Step, stepPath } from "../step-path";
import { CompetitionStep } from "./competition-step";
import { GameStep } from "./game-step";
import { InviteStep } from "./invite-step";
import { NameStep } from "./name-step";
import { StepHeader, type StepProps } from "./step-frame";

const VIEWS: Readonly<Record<Step, ComponentType<StepProps>>> = {
  name: NameStep,
  competition: CompetitionStep,
  game: GameStep,
  invite: InviteStep,
};

/** Four steps that make a pool the group's own. Each saves as it is left, so there is no progress to keep. */
export default function FirstRun(): ReactNode {
  const host = useHost();
  const path = useStore(host.path);
  const step = STEPS.find((candidate) => isWithin(path, stepPath(candidate))) ?? STEPS[0];
  const next = STEPS[STEPS.indexOf(step) + 1];
  const View = VIEWS[step];

  function moveOn(): void {
    // A save that ends after the organiser has gone elsewhere must not bring them back.
    if (host.path.get() === path) host.navigate(next ? stepPath(next) : REMOTE_PATHS.jornadas);
  }

  return (
    <Page key={step}>
      <StepHeader step={step} onSkip={moveOn} />
      <View onDone={moveOn} />
    </Page>
  );
}
