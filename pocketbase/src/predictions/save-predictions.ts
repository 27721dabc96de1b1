import {
  type Game,
  isLocked,
  type Jornada,
  lockedAt,
  type Match,
  parseJoker,
  parsePickChanges,
  Refusal,
  spendsJoker,
} from "@quiniela/domain";
import type { Saver } from "../platform/saver";
import { orderChoices } from "../stored/choices";
import { jokerOf, storeJoker } from "../stored/jokers";
import { findJornada } from "../stored/jornadas";
import { storePicks, withPicksOf } from "../stored/predictions";
import { gameOf } from "../stored/seasons";
import { followTurns } from "./follow-turns";
import { parseTiming } from "./parse-timing";

export function predictionsSaver(tx: App): Saver {
  // A rush is for one jornada, which cannot change within the transaction.
  const read = new Map<string, { stored: Jornada; game: Game }>();
  function find(id: string) {
    const stored = findJornada(tx, id);
    const found = { stored, game: gameOf(tx, stored.seasonId) };
    read.set(id, found);
    return found;
  }

  return ({ id: jornadaId, playerId, arrival, body }) => {
    const timing = parseTiming(body.timing);
    const { stored, game } = read.get(jornadaId) ?? find(jornadaId);
    const jornada = lockedAt(stored, arrival);
    if (jornada.isClosed && jornada.lock !== "match") throw new Refusal("jornada_closed");
    const wanted = parseJoker(body.joker, jornada, game);
    const scores = wanted === undefined ? body.scores : (body.scores ?? {});
    const changes = parsePickChanges(scores, jornada.matches, game.pick);
    refuseLocked(jornada, (match) => match.id in changes);
    followTurns(changes, jornada.matches, body.seenTurned);

    const subjects = [...Object.keys(changes), ...(wanted === undefined ? [] : ["joker"])];
    const order = orderChoices(tx, { playerId, jornadaId, subjects, timing, arrival });
    for (const subject of order.overruled) delete changes[subject];
    storePicks(tx, playerId, jornadaId, changes);
    if (wanted !== undefined && !order.overruled.includes("joker")) moveJoker(tx, playerId, jornada, wanted);

    const joker = game.hasJokers && { joker: jokerOf(tx, playerId, jornadaId) };
    return {
      reply: withPicksOf(tx, playerId, jornadaId, { ...joker, ...(timing && order) }),
      news: { scores: changes, savedAt: order.savedAt, ...(joker && { jornadaId, ...joker }) },
    };
  };
}

function moveJoker(tx: App, playerId: string, jornada: Jornada, to: string | null): void {
  const from = jokerOf(tx, playerId, jornada.id);
  if (from === to) return;
  refuseLocked(jornada, (match) => match.id === to || (match.id === from && spendsJoker(jornada, match)));
  storeJoker(tx, playerId, jornada.id, to);
  if (jokerOf(tx, playerId, jornada.id) !== to) throw new Refusal("joker_needs_pick");
}

function refuseLocked(jornada: Jornada, isNamed: (match: Match) => boolean): void {
  jornada.matches.forEach((match, index) => {
    if (isLocked(jornada, match) && isNamed(match)) {
      throw new Refusal("match_locked", { match: index + 1, matchId: match.id });
    }
  });
}
