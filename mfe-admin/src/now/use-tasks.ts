import type { Jornada, PoolPlayer, Question } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { allLoaded, useHost, useJornadas, useNow, useStore } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { useFormats, useJornadaName } from "@quiniela/ui";
import { useHeldBack } from "../feed/use-held-back";
import { likelyAction } from "../jornada-actions/likely-action";
import { useT } from "../texts";
import { awaitedIn, type Milestone, nextMilestone, undecidedOf } from "./agenda";
import type { Task } from "./task";
import { type Latecomers, useLatecomers } from "./use-latecomers";

const MOST_NAMED = 4;

interface Tasks {
  readonly due: readonly Task[];
  readonly later: readonly Task[];
  /** Until it is ready, `due` may lack what the replica cannot tell. */
  readonly asked: Loadable<unknown>;
}

/** What an admin has to do, in words. A new `version` asks the server again. */
export function useTasks(version: number): Tasks {
  const t = useT();
  const { list, longDate } = useFormats();
  const nameOf = useJornadaName();
  const matchName = useMatchName();
  const jornadas = useJornadas();
  const now = useNow(30_000);
  const { pressing, waiting } = undecidedOf(useStore(useHost().pool.questions), jornadas, now);
  const latecomers = useLatecomers(now, version);
  const heldBack = useHeldBack(version);

  function some(names: readonly string[]): string {
    if (names.length <= MOST_NAMED) return list(names);
    const named = names.slice(0, MOST_NAMED - 1);
    return list([...named, t("now.others", { others: names.length - named.length })]);
  }
  const namesOf = (players: readonly PoolPlayer[]) => some(players.map(({ name }) => name));

  function results(jornada: Jornada): Task | [] {
    const awaited = awaitedIn(jornada, now);
    if (awaited.length === 0) return [];
    return {
      id: `results ${jornada.id}`,
      title: nameOf(jornada),
      state: t("now.results", { count: awaited.length }),
      details: [some(awaited.map(matchName))],
      subjectId: jornada.id,
      actions: likelyAction(jornada, now) === "live" ? ["live", "results"] : ["results"],
    };
  }

  const missing = ({ jornada, at, players, unreachable }: Latecomers): Task => ({
    id: `missing ${jornada?.id}`,
    title: jornada ? nameOf(jornada) : t("now.questions"),
    state: t(jornada ? "now.toPredict" : "now.toAnswer", { count: players.length }),
    details: [
      namesOf(players),
      ...(unreachable.length > 0 ? [unreachableText(players, unreachable)] : []),
      t("now.lock", { date: longDate(at) }),
    ],
    subjectId: jornada?.id,
    isAsked: true,
    actions: ["missing"],
  });

  const unreachableText = (all: readonly PoolPlayer[], unreachable: readonly PoolPlayer[]) =>
    all.length > 1 && unreachable.length === all.length
      ? t("now.noneReachable")
      : t("now.unreachable", { names: namesOf(unreachable) });

  const feed = ([state, ...details]: readonly string[]): Task[] =>
    state ? [{ id: "feed", title: t("feed.title"), state, details, isAsked: true, actions: ["feed"] }] : [];

  const question = ({ id, text }: Question): Task => ({
    id,
    title: text,
    state: t("questions.awaiting"),
    subjectId: id,
    actions: ["question"],
  });

  const milestone = ({ jornada, kind, at }: Milestone): Task => ({
    id: `${kind === "lock" ? "missing" : "kickoff"} ${jornada.id}`,
    title: nameOf(jornada),
    state: t(`now.${kind}`, { date: longDate(at) }),
    subjectId: jornada.id,
    actions: kind === "lock" ? ["missing"] : [],
  });

  const due = [
    ...jornadas.flatMap(results),
    ...pressing.map(question),
    ...(latecomers.status === "ready" ? latecomers.value.map(missing) : []),
    ...(heldBack.status === "ready" ? feed(heldBack.value) : []),
  ];
  const next = nextMilestone(jornadas, now);
  const later = [...(next ? [milestone(next)] : []), ...waiting.map(question)];
  return {
    due,
    later: later.filter(({ id }) => !due.some((task) => task.id === id)),
    asked: allLoaded([latecomers, heldBack]),
  };
}
