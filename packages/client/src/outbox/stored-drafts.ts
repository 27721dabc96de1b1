import type { SaveTiming } from "@quiniela/api";
import type { TypedScore } from "@quiniela/domain";
import { type Choice, createStore, type Store } from "@quiniela/remote-contract";
import { addressOf, type ChoiceTime, type Draft, subjectOf } from "./draft";

export type DraftStorage = Pick<Storage, "getItem" | "setItem">;

export interface StoredDrafts extends Store<readonly Draft[]> {
  /** Whether this outbox had never run for the member on this device. */
  readonly isNew: boolean;
  /** Reads the device again, where another tab may have chosen or saved since. */
  readonly reread: () => void;
  /** What the outbox of a remote from release 1.0.0 holds, by match id. */
  readonly ofRemote: () => Readonly<Record<string, TypedScore>>;
  readonly put: (choice: Choice, time: ChoiceTime, isAdopted?: boolean) => void;
  /** Replaces or forgets some drafts, but not what has been chosen over them since. */
  readonly settle: <D extends Draft>(drafts: readonly D[], settle: (draft: D) => Draft | undefined) => void;
  readonly nextSave: () => Pick<SaveTiming, "device" | "sequence">;
  /** Signing out empties the storage, and a reply that comes after must not write to it again. */
  readonly close: () => void;
}

interface Stored {
  readonly device: string;
  /** Numbers both the drafts and the saves. */
  readonly counter: number;
  readonly drafts: readonly Draft[];
}

/** A member's drafts. The device's storage is their one true copy, which every tab shares and a reload keeps. */
export function createStoredDrafts(storage: DraftStorage, memberId: string): StoredDrafts {
  const key = `quiniela.outbox.${memberId}`;
  const remoteKey = `quiniela.drafts.${memberId}`;
  const blank: Stored = { device: Math.random().toString(36).slice(2, 12), counter: 0, drafts: [] };
  const store = createStore<readonly Draft[]>([]);
  const isNew = storage.getItem(key) === null;
  let isOpen = true;

  const ofRemote = () => parse<Record<string, TypedScore>>(storage.getItem(remoteKey)) ?? {};

  function read(): Stored {
    const stored = parse<Stored>(storage.getItem(key)) ?? blank;
    const typed = ofRemote();
    const drafts = stored.drafts.filter(
      ({ choice, isAdopted }) =>
        !isAdopted ||
        (choice.kind === "pick" && JSON.stringify(choice.pick) === JSON.stringify(typed[choice.match.id])),
    );
    return { ...stored, drafts };
  }

  function write(change: (stored: Stored) => Partial<Stored>): Stored {
    const before = read();
    const after = { ...before, ...change(before) };
    if (!isOpen) return after;
    storage.setItem(key, JSON.stringify(after));
    const adoptedIn = ({ drafts }: Stored) => drafts.flatMap((d) => (d.isAdopted ? subjectOf(d.choice) : []));
    const ended = adoptedIn(before).filter((id) => !adoptedIn(after).includes(id));
    if (ended.length > 0) {
      const kept = Object.entries(ofRemote()).filter(([id]) => !ended.includes(id));
      storage.setItem(remoteKey, JSON.stringify(Object.fromEntries(kept)));
    }
    store.set(after.drafts);
    return after;
  }

  write(() => ({}));
  return {
    get: store.get,
    subscribe: store.subscribe,
    isNew,
    ofRemote,
    reread: () => store.set(read().drafts),
    put(choice, time, isAdopted) {
      const isReplaced = (draft: Draft) =>
        addressOf(draft.choice) === addressOf(choice) && subjectOf(draft.choice) === subjectOf(choice);
      write(({ counter, drafts }) => ({
        counter: counter + 1,
        drafts: [
          ...drafts.filter((draft) => !isReplaced(draft)),
          { choice, time, isAdopted, serial: counter },
        ],
      }));
    },
    settle<D extends Draft>(settled: readonly D[], settle: (draft: D) => Draft | undefined) {
      if (settled.length === 0) return;
      const serials = settled.map(({ serial }) => serial);
      write(({ drafts }) => ({
        drafts: drafts.flatMap((draft) =>
          serials.includes(draft.serial) ? (settle(draft as D) ?? []) : draft,
        ),
      }));
    },
    nextSave() {
      const { device, counter } = write((stored) => ({ counter: stored.counter + 1 }));
      return { device, sequence: counter };
    },
    close() {
      isOpen = false;
    },
  };
}

/** A damaged entry must not keep the replica from opening. */
function parse<T>(text: string | null): T | null {
  try {
    return JSON.parse(text ?? "null") as T | null;
  } catch {
    return null;
  }
}
