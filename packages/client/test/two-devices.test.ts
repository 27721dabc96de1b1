import { createRandom } from "@quiniela/demo-data";
import { startRig } from "@quiniela/test-rig";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createChoicesModel } from "./choices-model";
import { openPhone, stopClock } from "./phones";

const STEPS = 96;
const MATCHES = 4;
const ACTS = [
  "type",
  "type",
  "type",
  "remove",
  "joker",
  "send",
  "send",
  "signal",
  "signal",
  "reload",
  "land",
];
const SIGNALS = ["good", "good", "none", "deaf", "slow"];
const PAST = "2020-01-01T00:00:00.000Z";

let rig;

beforeAll(async () => {
  rig = await startRig();
});
afterAll(() => rig?.stop());

const PLAIN = { lock: "jornada", hasJokers: false };
const BY_MATCH = { lock: "match", hasJokers: true };

test.each([
  [1, PLAIN],
  [2, PLAIN],
  [3, BY_MATCH],
  [4, BY_MATCH],
  [5, BY_MATCH],
])(
  "two devices end with each last choice that could arrive, and tell each loss, from seed %i in %j",
  { timeout: 120_000 },
  async (seed, game) => {
    const random = createRandom(seed);
    const oneOf = (items) => items[Math.floor(random.next() * items.length)];
    const model = createChoicesModel();
    await rig.play(game);
    let jornada = await rig.createJornada({ matches: MATCHES });
    const matchIds = jornada.matches.map(({ id }) => id);
    const locked = new Set();

    // Saves and locks reach the server one at a time, so that the model knows which came first.
    let queue = Promise.resolve();
    const inTurn = (work) => {
      queue = queue.then(work);
      return queue;
    };
    const deliver = (body, send) =>
      inTurn(async () => {
        const response = await send();
        if (response.ok) model.arrive(body);
        return response;
      });

    // The devices' clock moves only from step to step, so each choice has an instant of its own.
    const moveClockOn = stopClock();
    const phones = [await openPhone(rig, rig.admin, deliver), await openPhone(rig, rig.admin, deliver)];

    function choose(phone, subject, value, act) {
      model.choose({ phone, subject, value, at: Date.now() });
      act(phone.outbox);
    }

    const acts = {
      type(phone, step) {
        const [id, pick] = [oneOf(matchIds), { teamA: `${step}`, teamB: "0" }];
        phone.outbox.pick(id, { ...pick, teamB: "" });
        choose(phone, id, `${step}-0`, (outbox) => outbox.pick(id, pick));
      },
      remove(phone) {
        const id = oneOf(matchIds);
        choose(phone, id, null, (outbox) => outbox.pick(id, null));
      },
      joker(phone) {
        const id = oneOf([...matchIds, null]);
        if (game.hasJokers) choose(phone, "joker", id, (outbox) => outbox.setJoker(jornada.id, id));
      },
      send: (phone) => phone.outbox.flush(),
      signal: (phone) => phone.setSignal(oneOf(SIGNALS)),
      reload: (phone) => phone.reload(),
      land: ({ inTheAir }) => inTheAir.splice(random.next() * inTheAir.length, 1)[0]?.(),
    };

    async function lock(ids) {
      for (const phone of phones.filter(({ signal }) => signal() === "good")) {
        await phone.settle();
        const couldArrive = matchIds.flatMap((id) => (locked.has(id) ? [] : (model.lastOn(phone, id) ?? [])));
        expect(couldArrive.filter(({ hasArrived }) => !hasArrived).map(({ value }) => value)).toEqual([]);
      }
      const matches = jornada.matches.map((match) =>
        ids.includes(match.id) ? { ...match, kickoff: PAST } : match,
      );
      const edit = game === PLAIN ? { date: PAST } : { matches, revision: jornada.revision };
      jornada = await inTurn(() => rig.admin.collection("jornadas").update(jornada.id, edit));
      for (const id of ids) locked.add(id);
    }

    for (let step = 0; step < STEPS; step++) {
      await moveClockOn();
      await acts[oneOf(ACTS)](oneOf(phones), step);
      if (game === PLAIN && step === STEPS - 6) await lock(matchIds);
      const place = (step - 45) / 15;
      if (game === BY_MATCH && matchIds[place]) await lock([matchIds[place]]);
    }
    for (const phone of phones) {
      for (const arrive of phone.inTheAir) await arrive();
      phone.setSignal("good");
      await phone.settle();
    }

    const { picks, jokers = {} } = await rig.admin.send("/api/quiniela/sync", { method: "POST", body: {} });
    const textOf = (score) => (score ? `${score.teamA}-${score.teamB}` : null);
    const held = (subject) => (subject === "joker" ? (jokers[jornada.id] ?? null) : textOf(picks[subject]));
    expect([...matchIds, "joker"].map(held)).toEqual([...matchIds.map(model.pickOf), model.joker()]);
    expect(model.choices.filter(({ hasCounted }) => hasCounted).length).toBeGreaterThan(5);

    for (const phone of phones) {
      expect([phone.replica.ownPicks.get(), phone.replica.jokers.get()]).toEqual([picks, jokers]);
      expect([phone.outbox.drafts.get(), phone.outbox.jokers.get()]).toEqual([{}, {}]);
      const told = phone.outbox.losses
        .get()
        .map(({ choice }) => (choice.kind === "pick" ? choice.match.id : "joker"));
      for (const subject of [...matchIds, "joker"]) {
        const last = model.lastOn(phone, subject);
        const isLost = last && !last.hasCounted && last.value !== held(subject);
        if (isLost) expect(told).toContain(subject);
        // A removal may be overruled, and then be made again by the other device.
        const stands = last?.value === held(subject) && subject !== "joker" && last.value !== null;
        if (!last || stands) expect(told).not.toContain(subject);
      }
    }
  },
);
