/** A pool in the plainest terms, which shares no code with the product. It is told only of acknowledged writes. */
export function createModel(jornadas) {
  const picks = new Map();
  const writes = [];

  const EFFECTS = {
    rename: (jornada, name) => ({ ...jornada, name }),
    close: (jornada) => ({ ...jornada, isClosed: true }),
    reopen(jornada) {
      if (jornada.matches.some(({ result }) => result)) throw new Error("It reopened with a result.");
      return { ...jornada, isClosed: false };
    },
    addMatch: (jornada, id) => ({ ...jornada, matches: [...jornada.matches, { id }] }),
    removeMatch: (jornada, id) => ({
      ...jornada,
      matches: jornada.matches.filter((match) => match.id !== id),
    }),
    results: (jornada, scores) => ({
      ...jornada,
      isClosed: jornada.isClosed || Object.values(scores).some(Boolean),
      matches: jornada.matches.map(({ id, result }) => ({
        id,
        result: id in scores ? (scores[id] ?? undefined) : result,
      })),
    }),
  };

  /** Admins act at once, so their writes are replayed in the order of the revisions that they were given. */
  const jornadasNow = () =>
    jornadas.map((first) =>
      writes
        .filter(({ id }) => id === first.id)
        .sort((a, b) => a.revision - b.revision)
        .reduce((jornada, { kind, argument }) => EFFECTS[kind](jornada, argument), outline(first)),
    );

  const pickOf = (playerId, matchId) => picks.get(`${playerId} ${matchId}`) ?? undefined;

  return {
    jornadas: jornadasNow,
    pickOf,
    write: ({ id, revision }, kind, argument) => writes.push({ id, revision, kind, argument }),
    pick(playerId, scores) {
      for (const [matchId, score] of Object.entries(scores)) picks.set(`${playerId} ${matchId}`, score);
    },
    pointsOf: (playerId) =>
      jornadasNow()
        .flatMap(({ matches }) => matches)
        .reduce((sum, { id, result }) => sum + points(pickOf(playerId, id), result), 0),
  };
}

/** As much of a jornada as the model knows. */
export function outline({ id, name, isClosed, matches }) {
  return { id, name, isClosed, matches: matches.map((match) => ({ id: match.id, result: match.result })) };
}

function points(pick, result) {
  if (!pick || !result) return 0;
  if (pick.teamA === result.teamA && pick.teamB === result.teamB) return 8;
  return Math.sign(pick.teamA - pick.teamB) === Math.sign(result.teamA - result.teamB) ? 4 : 0;
}
