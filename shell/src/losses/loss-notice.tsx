import { formatInlineScore, formatMatch, useTeams } from "@quiniela/game-ui";
import { useHost, useStore } from "@quiniela/host";
import type { Choice, Loss } from "@quiniela/remote-contract";
import { IconButton, icons, useFormats } from "@quiniela/ui";
import { type ReactNode, useEffect } from "react";
import styles from "./loss-notice.module.css";
import { TextsProvider, useT } from "./texts";

const REASONS = ["late", "overruled", "gone"] as const;

interface LossNoticeProps {
  readonly losses: readonly Loss[];
  /** Called once they have been on a screen that someone is looking at. */
  readonly onSeen: () => void;
  readonly onDismiss: () => void;
}

/** Names the choices that were made on this device and do not count. */
export default function LossNotice(props: LossNoticeProps): ReactNode {
  return (
    <TextsProvider language={useStore(useHost().language)}>
      <Notice {...props} />
    </TextsProvider>
  );
}

function Notice({ losses, onSeen, onDismiss }: LossNoticeProps): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const teamOf = useTeams();

  useEffect(() => {
    const see = () => document.hidden || onSeen();
    see();
    document.addEventListener("visibilitychange", see);
    return () => document.removeEventListener("visibilitychange", see);
  }, [losses, onSeen]);

  function chosen(choice: Exclude<Choice, { kind: "answer" }>): string {
    if (choice.kind === "joker") return t("joker");
    const { pick } = choice;
    if (pick && "outcome" in pick) return pick.outcome;
    if (!pick?.teamA && !pick?.teamB) return t("removal");
    return formatInlineScore({ teamA: pick.teamA || "?", teamB: pick.teamB || "?" });
  }

  function describe({ choice }: Loss): string {
    if (choice.kind === "answer") {
      const answer = choice.choices.map((text) => teamOf(text).name).join(", ");
      return `${choice.question.text} (${answer || t("noAnswer")})`;
    }
    if (!choice.match) return t("noJoker");
    const { teamA, teamB } = choice.match;
    return `${formatMatch({ teamA: teamOf(teamA).shortName, teamB: teamOf(teamB).shortName })} (${chosen(choice)})`;
  }

  return (
    <div className={styles.notice}>
      {/* oxlint-disable-next-line no-noninteractive-tabindex -- A long list scrolls. */}
      <div role="alert" tabIndex={0} className={styles.text}>
        {REASONS.map((reason) => {
          const choices = losses.filter((loss) => loss.reason === reason).map(describe);
          return (
            choices.length > 0 && (
              <p key={reason}>{t(reason, { count: choices.length, choices: list(choices) })}</p>
            )
          );
        })}
      </div>
      <IconButton variant="quiet" icon={icons.close} label={t("dismiss")} onClick={onDismiss} />
    </div>
  );
}
