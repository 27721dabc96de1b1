import type { OwnPicksEvent, SyncReply } from "@quiniela/api";
import { type Answers, applyScoreChanges, type Picks, type Scores } from "@quiniela/domain";
import { createStore, type Pool } from "@quiniela/remote-contract";
import { setIfDifferent } from "../set-if-different";

type OwnFacts = Pick<SyncReply, "picks" | "marks" | "jokers" | "answers" | "savedAt">;

/** What the server holds of the member's own choices. */
export interface OwnPicks {
  readonly picks: Pool["ownPicks"];
  readonly scores: Pool["picks"];
  readonly marks: Pool["marks"];
  readonly jokers: Pool["jokers"];
  readonly answers: Pool["answers"];
  /** That of the latest save that the device knows. */
  readonly savedAt: () => number;
  readonly absorb: (reply: OwnFacts) => void;
  /** Replies and events come in any order, so what a later save or sync has settled is left alone. */
  readonly apply: (save: OwnPicksEvent) => void;
  readonly snapshot: () => OwnFacts;
}

export function createOwnPicks(first: OwnFacts): OwnPicks {
  const picks = createStore<Picks>({});
  const scores = createStore<Scores>({});
  const marks = createStore<OwnFacts["marks"]>({});
  const jokers = createStore<Readonly<Record<string, string>>>({});
  const answers = createStore<Answers>({});
  /** The `savedAt` of the last sync, and since then by match or question id, or by jornada id for its joker. */
  let syncedAt = 0;
  const settledAt = new Map<string, number>();
  const savedAt = () => Math.max(syncedAt, ...settledAt.values());

  function setPicks(all: Picks): void {
    setIfDifferent(picks, all);
    setIfDifferent(
      scores,
      Object.fromEntries(Object.entries(all).filter(([, pick]) => "teamA" in pick)) as Scores,
    );
  }

  function absorb(reply: OwnFacts): void {
    syncedAt = reply.savedAt;
    settledAt.clear();
    setPicks(reply.picks);
    setIfDifferent(marks, reply.marks);
    setIfDifferent(jokers, reply.jokers ?? {});
    setIfDifferent(answers, reply.answers ?? {});
  }

  function apply(save: OwnPicksEvent): void {
    const { scores: saved, source, jornadaId, joker, savedAt: time } = save;
    function isNews(id: string): boolean {
      if (time === undefined) return true;
      if (time <= syncedAt || time < (settledAt.get(id) ?? 0)) return false;
      settledAt.set(id, time);
      return true;
    }

    const changes = Object.entries(saved).filter(([id]) => isNews(id));
    setPicks(applyScoreChanges(picks.get(), Object.fromEntries(changes)));
    const marked = { ...marks.get() };
    for (const [id, pick] of changes) {
      if (source && pick) marked[id] = source;
      else delete marked[id];
    }
    setIfDifferent(marks, marked);

    for (const [id, choices] of Object.entries(save.answers ?? {})) {
      if (isNews(id)) setIfDifferent(answers, { ...answers.get(), [id]: choices });
    }

    if (!jornadaId || joker === undefined || !isNews(jornadaId)) return;
    const { [jornadaId]: _moved, ...others } = jokers.get();
    setIfDifferent(jokers, joker ? { ...jokers.get(), [jornadaId]: joker } : others);
  }

  absorb(first);
  return {
    picks,
    scores,
    marks,
    jokers,
    answers,
    savedAt,
    absorb,
    apply,
    snapshot: () => ({
      picks: picks.get(),
      marks: marks.get(),
      jokers: jokers.get(),
      answers: answers.get(),
      savedAt: savedAt(),
    }),
  };
}
