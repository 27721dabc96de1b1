import { expect } from "vitest";
import { savePicks, storedPicks } from "../requests";

const MATCHES = 18;

/**
 * Players who each save a whole jornada over and over. Every match gets the number of the save as its score,
 * so what is stored tells which save it came from, and whether all of that save is there.
 */
export async function createSavers(rig, count) {
  const jornada = await rig.createJornada({ matches: MATCHES });
  const clients = await Promise.all(Array.from({ length: count }, () => rig.register()));
  const savers = clients.map((client) => ({ client, sent: 0, acknowledged: 0 }));
  const mark = () => savers.map((saver) => ({ ...saver }));

  async function save(saver) {
    const number = ++saver.sent;
    await savePicks(
      saver.client,
      jornada,
      Array(MATCHES).fill(`${Math.floor(number / 100)}-${number % 100}`),
    );
    saver.acknowledged = number;
  }
  await Promise.all(savers.map(save));

  return {
    jornada,
    clients,
    /** How far each has got. */
    mark,
    saveOnce: () => Promise.all(savers.map(save)),
    acknowledged: () => savers.reduce((sum, { acknowledged }) => sum + acknowledged, 0),

    /** Each saves until a save fails or `isOver` says so. Resolves to the failures. */
    async saveOn(isOver = () => false) {
      const ends = await Promise.allSettled(
        savers.map(async (saver) => {
          try {
            while (!isOver()) await save(saver);
          } catch (error) {
            // One that got no answer may have been stored, but not one that was refused.
            if (error.status) saver.sent--;
            throw error;
          }
        }),
      );
      return ends.flatMap(({ reason }) => reason ?? []);
    },

    /** Each has one whole save stored: no older than the last acknowledged at one mark, nor newer than the other. */
    async expectStored(from = mark(), to = from) {
      for (const [index, client] of clients.entries()) {
        const stored = await storedPicks(client, jornada);
        expect(stored).toEqual(Array(MATCHES).fill(stored[0]));
        const [hundreds, units] = stored[0].split("-").map(Number);
        expect(hundreds * 100 + units).toBeGreaterThanOrEqual(from[index].acknowledged);
        expect(hundreds * 100 + units).toBeLessThanOrEqual(to[index].sent);
      }
    },
  };
}
