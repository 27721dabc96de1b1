/** Every way to play a season. */
export const GAMES = ["jornada", "match"].flatMap((lock) =>
  ["score", "outcome"].flatMap((pick) => [false, true].map((hasJokers) => ({ lock, pick, hasJokers }))),
);

const signOf = (text) => {
  const [home, away] = text.split("-").map(Number);
  return away === undefined ? text : ["2", "X", "1"][Math.sign(home - away) + 1];
};

/**
 * One jornada of the league phase in the plainest terms, which shares no code with the product. Matches go by
 * index, and scores are texts. An act returns the code of the refusal that it must meet, if any.
 */
export function createJornadaModel({ lock, hasJokers }, count) {
  const byMatch = lock === "match";
  const matches = Array.from({ length: count }, () => ({ isLocked: false, picks: {} }));
  const jokers = {};

  const lockAll = () => matches.forEach((match) => Object.assign(match, { isLocked: true }));
  const lockOne = (match) => (byMatch ? Object.assign(match, { isLocked: true }) : lockAll());
  const isSpent = (match) => match?.isLocked && match.status !== "void";

  function refusalOf(player, texts, joker) {
    if (!byMatch && matches[0].isLocked) return "jornada_closed";
    if (joker !== undefined && joker !== null && !hasJokers) return "jokers_off";
    if (texts.some((text, index) => text !== undefined && matches[index].isLocked)) return "match_locked";
    const held = texts[jokers[player]] === null ? null : (jokers[player] ?? null);
    if (joker === undefined || joker === held) return undefined;
    if (isSpent(matches[held]) || matches[joker]?.isLocked) return "match_locked";
    const pick = texts[joker] === undefined ? matches[joker]?.picks[player] : texts[joker];
    return joker !== null && !pick ? "joker_needs_pick" : undefined;
  }

  return {
    matches,
    jokers,
    close() {
      if (matches.some(({ isLocked, status }) => !isLocked && (!byMatch || status !== "void"))) lockAll();
    },
    save(player, texts, joker) {
      const refusal = refusalOf(player, texts, joker);
      if (refusal) return refusal;
      texts.forEach((text, index) => {
        if (text !== undefined) matches[index].picks[player] = text ?? undefined;
      });
      if (joker !== undefined) jokers[player] = joker;
      if (!matches[jokers[player]]?.picks[player]) delete jokers[player];
      return undefined;
    },
    /** By jornada, it is the deadline that passes. */
    kickOff(index) {
      matches[index].hasKickedOff = true;
      if (!byMatch || !matches[index].status) lockOne(matches[index]);
    },
    result(index, result) {
      const match = Object.assign(matches[index], { result });
      if (match.status === "postponed") match.status = undefined;
      lockOne(match);
    },
    status(index, status) {
      const match = matches[index];
      if (status === "postponed" && match.result) return "postpone_has_result";
      match.status = status;
      if (match.hasKickedOff && !match.status) lockOne(match);
      return undefined;
    },
    /** Its kick-off, or the deadline, has been moved to the future. */
    reopen(index) {
      const reopened = byMatch ? [matches[index]] : matches;
      if (reopened.some(({ result }) => result)) return "reopen_has_results";
      for (const match of reopened) Object.assign(match, { isLocked: false, hasKickedOff: false });
      return undefined;
    },
    /** What every member may know of a player's picks, one for each match. */
    shown: (player) =>
      matches.map(({ isLocked, status, picks }, index) => {
        const mark = jokers[player] === index && status !== "void" ? "*" : "";
        return isLocked && picks[player] ? picks[player] + mark : "";
      }),
    earned: (player) =>
      matches.map(({ result, status, picks: { [player]: pick } }, index) => {
        const isRight = result && pick && status !== "void" && signOf(pick) === signOf(result);
        const [exact, outcome] = [
          Number(Boolean(isRight) && pick === result),
          Number(Boolean(isRight) && pick !== result),
        ];
        return { points: (8 * exact + 4 * outcome) * (jokers[player] === index ? 2 : 1), exact, outcome };
      }),
  };
}

/** The rows that the models of a season's jornadas add up to, by player. */
export function modelTable(models, players) {
  const rows = players.map((id) => {
    const earned = models.flatMap((model) => model.earned(id));
    const sum = (field) => earned.reduce((total, match) => total + match[field], 0);
    return { id, score: sum("points"), exactMatches: sum("exact"), outcomeMatches: sum("outcome") };
  });
  const rankOf = (row) => 1 + rows.filter(({ score }) => score > row.score).length;
  return Object.fromEntries(rows.map((row) => [row.id, { ...row, rank: rankOf(row) }]));
}
