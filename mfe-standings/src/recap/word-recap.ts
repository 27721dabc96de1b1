import type { Jornada, Match } from "@quiniela/domain";
import { formatScore } from "@quiniela/game-ui";
import type { Player } from "@quiniela/scoring-engine";
import type { Call, Recap } from "@quiniela/scoring-engine/highlights";
import type { Translate } from "@quiniela/ui";
import type en from "./locales/en";

const NAMES_IN_FULL = 4;

export interface Highlight {
  readonly kind: "winner" | "noWinner" | "climb" | "lone";
  readonly label: string;
  readonly names: string;
  readonly detail?: string;
}

/** A recap in one language. The card, the text and the picture all say just this. */
export interface WordedRecap {
  readonly title: string;
  readonly season: string;
  readonly highlights: readonly Highlight[];
  readonly topLabel: string;
  /** Empty while nobody has points, since nobody leads yet. */
  readonly top: readonly { readonly rank: number; readonly names: string; readonly points: string }[];
  /** Why it may still change. */
  readonly caveat?: string;
}

interface Wording {
  readonly t: Translate<typeof en>;
  readonly list: (items: readonly string[]) => string;
}

export function wordRecap(recap: Recap, jornada: Jornada, season: string, wording: Wording): WordedRecap {
  const { t } = wording;
  const postponed = jornada.matches.filter(({ status, result }) => status === "postponed" && !result).length;
  const top = recap.top.some(({ score }) => score !== 0) ? recap.top : [];
  return {
    title: jornada.name,
    season,
    highlights: [winner(recap, wording), ...climb(recap, wording), ...loneCall(recap, jornada, wording)],
    topLabel: t("recap.top"),
    top: top.map(({ rank, players, score }) => ({
      rank,
      names: namesOf(players, wording),
      points: t("common.points", { count: score }),
    })),
    caveat: postponed > 0 ? t("recap.postponed", { count: postponed }) : undefined,
  };
}

function winner({ winners, winningScore }: Recap, wording: Wording): Highlight {
  const { t } = wording;
  if (winners.length === 0) {
    return { kind: "noWinner", label: t("recap.noWinner"), names: t("recap.nobodyScored") };
  }
  const label = t("recap.winner", { count: winners.length });
  const detail = t(winners.length > 1 ? "recap.pointsEach" : "recap.points", { count: winningScore });
  return { kind: "winner", label, names: namesOf(winners, wording), detail };
}

function climb({ climbs }: Recap, wording: Wording): Highlight[] {
  const { t } = wording;
  if (!climbs[0]) return [];
  const { from, to } = climbs[0];
  const count = from - to;
  const detail =
    climbs.length > 1 ? t("recap.placesEach", { count }) : t("recap.places", { count, from, to });
  return [{ kind: "climb", label: t("recap.climb"), names: namesOf(climbs, wording), detail }];
}

function loneCall({ loneCalls: [call, ...others] }: Recap, jornada: Jornada, { t }: Wording): Highlight[] {
  const match = jornada.matches.find(({ id }) => id === call?.matchId);
  if (!call || !match) return [];
  const label = others.length > 0 ? t("recap.loneAmong", { total: others.length + 1 }) : t("recap.lone");
  return [{ kind: "lone", label, names: call.player.name, detail: describeCall(call, match, t) }];
}

function describeCall({ crowd, result, isJoker }: Call, { teamA, teamB }: Match, t: Wording["t"]): string {
  const match = `${teamA} ${formatScore(result)} ${teamB}`;
  const call = t(crowd.right === 1 ? "recap.loneOutcome" : "recap.loneExact", {
    match,
    picked: crowd.picked,
  });
  return isJoker ? t("recap.withJoker", { call }) : call;
}

/** A long tie is cut short, but always says how many it leaves out. */
function namesOf(players: readonly Player[], { t, list }: Wording): string {
  const names = players.map(({ name }) => name);
  if (names.length <= NAMES_IN_FULL) return list(names);
  const shown = names.slice(0, NAMES_IN_FULL - 1);
  return list([...shown, t("recap.others", { others: names.length - shown.length })]);
}
