import type { Account, Jornada, Language } from "@quiniela/domain";
import type { Identity } from "@quiniela/identity";
import type { Outbox } from "./outbox";
import type { Pool } from "./pool";
import type { Server } from "./server";
import type { Store } from "./store";

/** A React function component, described without React's types. */
export type View<Props> = (props: Props) => unknown;

/** The places that a remote can fill, each with the props that it gets beside `host`. */
export interface Slots {
  /** The remote's own page, and every address below it. */
  readonly page: object;
  /** Finished jornadas one at a time, with everyone's picks and points. */
  readonly resultsBrowser: object;
  /** One line on who can still win the season. */
  readonly whoCanWin: object;
  /** The top of the table as it stands, and the reader's row. A remote may leave it unfilled. */
  readonly liveTable: object;
  /** An admin's actions above the list of jornadas. */
  readonly jornadaListActions: object;
  /** An admin's actions on one jornada. */
  readonly jornadaActions: { readonly jornada: Jornada };
  /** The pool's log, which every member may read. */
  readonly log: object;
  /** The corrections that have moved the reader's points. A remote may leave it unfilled. */
  readonly pointMoves: object;
}

export type SlotName = keyof Slots;

/** A slot that one remote places and another fills. */
export type PlacedSlot = { [Name in SlotName]: { readonly name: Name } & Slots[Name] }[Exclude<
  SlotName,
  "page"
>];

export interface Notice {
  /** Already translated. */
  readonly text: string;
  readonly tone: "success" | "error";
  /** A button, such as Undo. An older shell leaves it out, so offer the same on the page too. */
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** All that the shell hands a remote. */
export interface Host {
  readonly session: Store<Account>;
  readonly language: Store<Language>;
  /** The pool's name, logo and the like. Its accent is already in the CSS tokens. */
  readonly identity: Store<Identity>;
  /** The path of the current address, such as `/admin/log`. */
  readonly path: Store<string>;
  readonly navigate: (path: string) => void;
  /** What a link to a path must say. While a past season is on screen, it names that season too. */
  readonly addressOf: (path: string) => string;
  /** Shows a toast, and announces it to screen readers. */
  readonly notify: (notice: Notice) => void;
  readonly pool: Pool;
  readonly outbox: Outbox;
  readonly server: Server;
  /** Draws a slot inside its own boundary. An admin's slot draws nothing, and fetches nothing, for anyone else. */
  readonly Slot: View<PlacedSlot>;
}
