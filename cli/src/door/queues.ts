import { SAVES_AT_ONCE, type SaveReply, type WaitingSave } from "@quiniela/api/internal";
import { LIMITS } from "@quiniela/domain";
import { inBatches } from "../http/in-batches";
import { createLane, type Lane, type LaneLimits } from "../http/lane";
import { createQuota } from "../http/quota";
import { openSaveLedger, type SaveLedger } from "./save-ledger";

const SAVES = { size: SAVES_AT_ONCE, room: LIMITS.members };

/** In order of priority, after the saves. Each request that runs holds one of the server's JavaScript runtimes. */
const LANES = {
  members: { width: 8, room: 2000, patienceMs: 10_000 },
  visitors: { width: 4, room: 500, patienceMs: 4000 },
  passwords: { width: 2, room: 200, patienceMs: 30_000 },
} satisfies Record<string, LaneLimits>;

/** How many requests one member may have under way, so that none can fill a lane. */
const MEMBER_SHARE = 250;

/** How long a stop waits for the saves that have arrived. */
const LAST_SAVES_MS = 10_000;

type Work = () => Promise<void>;

/**
 * Who goes when. Nothing starts before the saves that arrived ahead of it are handled, so whoever asks after a
 * lock's time finds it stored, and an admin's close cuts off no save. Visitors also give way to members.
 */
export interface Queues {
  readonly ledger: SaveLedger;
  readonly visitors: Lane;
  readonly passwords: Lane;
  /** Saves are handled in the order of their arrival, and those that wait together share a transaction. */
  save(member: string, save: WaitingSave): Promise<SaveReply>;
  serveMember(member: string, arrival: number, work: Work): Promise<void>;
  /** Resolves once the saves that have arrived so far are handled, or have had their time. */
  drain(): Promise<unknown>;
}

export function openQueues(
  data: string,
  handleSaves: (saves: WaitingSave[]) => Promise<SaveReply[]>,
): Queues {
  const ledger: SaveLedger = openSaveLedger(data, () => {
    members.advance();
    stop.advance();
  });
  const stop = createLane({ width: 1, room: 1, patienceMs: LAST_SAVES_MS, yieldsTo: () => ledger.oldest() });
  const saveInTurn = inBatches(handleSaves, SAVES);
  const members: Lane = createLane({
    ...LANES.members,
    yieldsTo: () => ledger.oldest(),
    onMoved() {
      visitors.advance();
      passwords.advance();
    },
  });
  const yieldsTo = () => Math.min(ledger.oldest(), members.oldest());
  const visitors = createLane({ ...LANES.visitors, yieldsTo });
  const passwords = createLane({ ...LANES.passwords, yieldsTo });

  const [saveShare, otherShare] = [createQuota(MEMBER_SHARE), createQuota(MEMBER_SHARE)];

  return {
    ledger,
    visitors,
    passwords,
    save: (member, save) => saveShare(member, () => saveInTurn(save)),
    serveMember: (member, arrival, work) => otherShare(member, () => members.run(arrival, work)),
    drain: () => Promise.allSettled([stop.run(Date.now(), () => Promise.resolve())]),
  };
}
