import { expect } from "vitest";
import { savePicks, storedPicks } from "../requests";

const scoreAt = (count) => `${Math.floor(count / 100) % 100}-${count % 100}`;

/**
 * Players who each save a whole jornada over and over, with a new score each time and the same one in
 * every match. So what is stored tells which save it came from, and whether all of that save is there.
 */
export async function createSavers(pool, count) {
  const jornada = await pool.createJornada({ matches: 18 });
  const clients = await Promise.all(Array.from({ length: count }, () => pool.register()));
  const savers = clients.map((client) => ({ client, sent: 0, acknowledged: 0 }));

  async function save(saver) {
    const number = ++saver.sent;
    await savePicks(saver.client, jornada, Array(18).fill(scoreAt(number)));
    saver.acknowledged = number;
  }
  await Promise.all(savers.map(save));

  return {
    jornada,
    clients,
    saveOnce: () => Promise.all(savers.map(save)),
    acknowledged: () => savers.reduce((sum, { acknowledged }) => sum + acknowledged, 0),

    /** Each saves until a save fails or `isOver` says so. Resolves to the failures. */
    async saveOn(isOver = () => false) {
      const ends = await Promise.allSettled(
        savers.map(async (saver) => {
          while (!isOver()) await save(saver);
        }),
      );
      return ends.flatMap(({ reason }) => reason ?? []);
    },

    /** The last acknowledged save is stored whole, or else, if that is allowed, the one that got no answer. */
    async expectStored({ orUnanswered = false } = {}) {
      for (const { client, sent, acknowledged } of savers) {
        const stored = new Set(await storedPicks(client, jornada));
        expect([...stored]).toHaveLength(1);
        expect((orUnanswered ? [acknowledged, sent] : [acknowledged]).map(scoreAt)).toContain([...stored][0]);
      }
    },
  };
}
