import { dropStream } from "./devices";

/** What someone may do on a device, going by what that device shows, which may be behind the server. */
export function randomActs(random, model) {
  const choose = (items) => items[Math.floor(random.next() * items.length)];
  const goals = () => choose([0, 1, 2]);
  const someScores = ({ matches }, clearing) =>
    Object.fromEntries(
      random
        .shuffle(matches)
        .slice(0, 2)
        .map(({ id }) => [id, random.next() < clearing ? null : { teamA: goals(), teamB: goals() }]),
    );
  const save = ({ server }, { id }, kind, scores) =>
    server.call(`/api/quiniela/jornadas/${id}/${kind}`, { method: "PATCH", body: { scores } });
  const edit = ({ server }, { id, revision }, body) =>
    server.call(`/api/collections/jornadas/records/${id}`, { method: "PATCH", body: { revision, ...body } });
  const results = async (device, jornada, scores) =>
    model.write(await save(device, jornada, "results", scores), "results", scores);

  const acts = {
    async pick(device, jornada) {
      const scores = someScores(jornada, 0.15);
      await save(device, jornada, "predictions", scores);
      device.replica.confirmPicks(scores);
      model.pick(device.account.get().id, scores);
    },
    wake: (device) => device.wake(),
    drop: () => dropStream(choose),
    async rename(device, jornada) {
      const name = `Jornada ${random.next()}`;
      model.write(await edit(device, jornada, { name }), "rename", name);
    },
    close: async (device, jornada) => model.write(await edit(device, jornada, { isClosed: true }), "close"),
    result: (device, jornada) => results(device, jornada, someScores(jornada, 0.1)),
    async reopen(device, jornada) {
      const cleared = Object.fromEntries(jornada.matches.map(({ id }) => [id, null]));
      const saved = await save(device, jornada, "results", cleared);
      model.write(saved, "results", cleared);
      model.write(await edit(device, saved, { isClosed: false }), "reopen");
    },
    async addMatch(device, jornada) {
      const matches = [...jornada.matches, { teamA: "Vallès", teamB: `Club ${random.next()}` }];
      const saved = await edit(device, jornada, { matches });
      model.write(saved, "addMatch", saved.matches.at(-1).id);
    },
    async removeMatch(device, jornada) {
      const { id } = choose(jornada.matches);
      const matches = jornada.matches.filter((match) => match.id !== id);
      model.write(await edit(device, jornada, { matches }), "removeMatch", id);
    },
  };

  /** Resolves to what was tried and, if it was refused, why. */
  return async (names, devices) => {
    const [name, device] = [choose(names), choose(devices)];
    try {
      await acts[name](device, choose(device.replica.jornadas.get()));
      return { name };
    } catch (error) {
      return { name, refusal: error.code ?? error };
    }
  };
}
