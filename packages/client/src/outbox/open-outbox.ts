import { turned } from "@quiniela/domain";
import {
  type Choice,
  createStore,
  type DraftPick,
  type Loss,
  type Outbox,
  type Pool,
} from "@quiniela/remote-contract";
import { oneAtATime } from "../one-at-a-time";
import { setIfDifferent } from "../set-if-different";
import { type Courier, createCourier } from "./create-courier";
import { addressOf, type ChoiceTime, isHalf, isOfJornada, isSameChoice, subjectOf } from "./draft";
import { loadAnswerDrafts } from "./next-save";
import { forgetToldLosses, reviewDrafts } from "./review-drafts";
import type { OutboxParts } from "./save-drafts";
import { showDrafts } from "./show-drafts";

/** Choices are gathered for this long from the first of them, so that a quick typist makes few saves. */
const GATHER_MS = 700;
const REVIEW_RETRY_MS = 5000;

/** The outbox, with what only the shell may do to it. */
export interface OpenOutbox extends Outbox {
  /** Whether signing out would wipe a finished choice that the server may not have. */
  readonly hasUnsent: () => boolean;
  /** Only these: another may have come since they were drawn. */
  readonly markLossesTold: (losses: readonly Loss[]) => void;
  /** Shows what another tab has chosen or saved. */
  readonly reread: () => void;
  readonly close: () => void;
}

export function openOutbox(parts: OutboxParts, replica: Pick<Pool, "connection" | "refresh">): OpenOutbox {
  const { state, drafts } = parts;
  const states = createStore<ReturnType<Outbox["states"]["get"]>>({});
  const couriers = new Map<string, Courier>();
  let reviewTimer: ReturnType<typeof setTimeout> | undefined;
  let isOpen = true;

  function courierOf(address: string): Courier {
    const courier =
      couriers.get(address) ??
      createCourier(parts, address, {
        onState: (saveState) => setIfDifferent(states, { ...states.get(), [address]: saveState }),
        onDoubt: () => void replica.refresh(),
      });
    couriers.set(address, courier);
    if (!isOpen) courier.close();
    return courier;
  }

  function allCouriers(): Courier[] {
    for (const { choice, loss } of drafts.get()) if (!loss) courierOf(addressOf(choice));
    return [...couriers.values()];
  }

  const sendSoon = () => allCouriers().forEach((courier) => courier.sendWithin(GATHER_MS));

  const review = oneAtATime(async () => {
    clearTimeout(reviewTimer);
    if (!isOpen) return;
    try {
      await reviewDrafts(parts);
      const hasQuestions = state.questions.get().length > 0 || !drafts.get().every(isOfJornada);
      if (hasQuestions) await (await loadAnswerDrafts()).reviewAnswers(parts);
    } catch {
      if (isOpen) reviewTimer = setTimeout(() => void review(), REVIEW_RETRY_MS * (1 + Math.random()));
    }
  });

  const timeNow = (): ChoiceTime => ({ at: state.now(), deviceAt: Date.now(), after: state.own.savedAt() });

  function find(matchId: string | null) {
    for (const { id: jornadaId, matches } of state.jornadas.store.get()) {
      const match = matches.find(({ id }) => id === matchId);
      if (match)
        return {
          jornadaId,
          match: { id: match.id, teamA: match.teamA, teamB: match.teamB, isTurned: match.isTurned },
        };
    }
    return undefined;
  }

  function pickOf(matchId: string, pick: DraftPick): Extract<Choice, { kind: "pick" }> | undefined {
    const found = find(matchId);
    return found && { kind: "pick", ...found, pick };
  }

  function choose(choice: Choice | undefined): void {
    if (!choice) return;
    drafts.put(choice, timeNow());
    if (!isHalf(choice)) courierOf(addressOf(choice)).sendWithin(GATHER_MS);
    void review();
  }

  /** The server would turn these by itself, but the form must show them beside the right teams too. */
  function followTurns(): void {
    for (const draft of drafts.get()) {
      const { choice: made } = draft;
      const choice = made.kind === "pick" && pickOf(made.match.id, made.pick && turned(made.pick));
      if (choice && choice.match.isTurned !== made.match.isTurned)
        drafts.settle([draft], (held) => ({ ...held, choice }));
    }
  }

  function adoptRemotesDrafts(time: ChoiceTime): void {
    drafts.reread();
    for (const [matchId, typed] of Object.entries(drafts.ofRemote())) {
      const choice = pickOf(matchId, typed);
      const isAdopted = drafts.get().some((draft) => draft.isAdopted && subjectOf(draft.choice) === matchId);
      if (choice && !isAdopted) drafts.put(choice, time, true);
    }
  }

  async function flush(): Promise<void> {
    adoptRemotesDrafts(timeNow());
    await Promise.all([review(), ...allCouriers().map((courier) => courier.flush())]);
  }

  forgetToldLosses(parts);
  followTurns();
  state.jornadas.store.subscribe(followTurns);
  // They have no time. Those found on a first run were left by 1.0.0, so before any save that has one.
  adoptRemotesDrafts(drafts.isNew ? { ...timeNow(), at: 0, after: 0 } : timeNow());
  void flush();
  replica.connection.subscribe(() => replica.connection.get() !== "offline" && void flush());
  for (const store of [
    state.jornadas.store,
    state.questions,
    state.season,
    state.account,
    state.own.picks,
    state.own.jokers,
  ]) {
    store.subscribe(() => {
      void review();
      sendSoon();
    });
  }

  return {
    ...showDrafts(drafts),
    states,
    flush,
    pick: (matchId, pick) => choose(pickOf(matchId, pick)),
    setJoker: (jornadaId, matchId) =>
      choose({ kind: "joker", jornadaId, match: find(matchId)?.match ?? null }),
    answer: ({ id, text }, choices) => choose({ kind: "answer", question: { id, text }, choices }),
    hasUnsent: () => drafts.get().some(({ choice, loss }) => !loss && !isHalf(choice)),
    markLossesTold(losses) {
      const isAmong = (choice: Choice) => losses.some((loss) => isSameChoice(loss.choice, choice));
      const untold = drafts.get().filter(({ choice, loss }) => loss?.isTold === false && isAmong(choice));
      drafts.settle(untold, (draft) => ({ ...draft, loss: draft.loss && { ...draft.loss, isTold: true } }));
    },
    reread: drafts.reread,
    close() {
      isOpen = false;
      clearTimeout(reviewTimer);
      drafts.close();
      for (const courier of couriers.values()) courier.close();
    },
  };
}
