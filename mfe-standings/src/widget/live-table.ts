import { type TableReply, widgetSpreadMs } from "@quiniela/api";
import { missingOption } from "@quiniela/site";
import type { OnNews } from "./follow-announcements";
import { Refused } from "./refused";
import type { WidgetState } from "./widget-view";

const RETRY_MS = 15_000;
const TIMEOUT_MS = 20_000;

export interface LiveTable {
  readonly state: () => WidgetState;
  /** Fetches again after a random wait, so that the widgets of every reader do not all ask at once. */
  readonly refresh: OnNews;
  readonly stop: () => void;
}

/** One public table. It has one request out at a time, so an older reply never replaces a newer. */
export function liveTable(poolUrl: URL, query: string, onChange: () => void): LiveTable {
  const address = new URL(`api/quiniela/standings?live=1&${query}`, poolUrl);
  let state: WidgetState = {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isFetching = false;
  let isOutdated = false;
  let isStopped = false;
  let notBefore = 0;

  async function load(): Promise<void> {
    clearTimeout(timer);
    isFetching = true;
    isOutdated = false;
    let retryMs = RETRY_MS;
    state = await fetchTable(address).catch((error: unknown): WidgetState => {
      if (error instanceof Refused && error.waitMs > 0) {
        retryMs = error.waitMs;
        notBefore = performance.now() + retryMs;
      }
      return { ...state, problem: "unreachable" };
    });
    isFetching = false;
    if (isStopped) return;
    onChange();
    if (isOutdated) loadWithin(0);
    else if (state.problem === "unreachable") loadWithin(retryMs);
  }

  function loadWithin(delay: number): void {
    clearTimeout(timer);
    const least = Math.max(delay, notBefore - performance.now());
    timer = setTimeout(() => void load(), least + Math.random() * widgetSpreadMs(state.rows?.length ?? 0));
  }

  void load();
  return {
    state: () => state,
    refresh(announcement) {
      // The pool ignores this, but to a cache it is a new address, of which it holds no older table.
      if (announcement) address.searchParams.set("after", announcement);
      else address.searchParams.delete("after");
      if (!isOutdated && !isFetching) loadWithin(0);
      isOutdated = true;
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}

async function fetchTable(address: URL): Promise<WidgetState> {
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 401) return { problem: "private" };
  if (response.status === 404) return { problem: missingOption(await response.json()) };
  if (!response.ok) throw new Refused(response);
  const table = (await response.json()) as TableReply;
  const { brand } = table;
  return brand?.logo ? { ...table, brand: { ...brand, logo: new URL(brand.logo, address).href } } : table;
}
