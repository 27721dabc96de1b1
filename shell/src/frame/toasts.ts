import { createStore, type Notice, type Store } from "@quiniela/remote-contract";

const LIFETIME_MS = { success: 5000, error: 12_000, action: 12_000 };
const MOST_AT_ONCE = 2;

export interface Toast extends Notice {
  readonly id: number;
}

export interface Toasts {
  readonly shown: Store<readonly Toast[]>;
  readonly notify: (notice: Notice) => void;
  readonly dismiss: (id: number) => void;
}

export function createToasts(): Toasts {
  const shown = createStore<readonly Toast[]>([]);
  let lastId = 0;
  const dismiss = (id: number) => shown.set(shown.get().filter((toast) => toast.id !== id));
  return {
    shown,
    dismiss,
    notify(notice) {
      const id = ++lastId;
      const others = shown.get().filter(({ text }) => text !== notice.text);
      shown.set([...others, { ...notice, id }].slice(-MOST_AT_ONCE));
      setTimeout(() => dismiss(id), LIFETIME_MS[notice.action ? "action" : notice.tone]);
    },
  };
}
