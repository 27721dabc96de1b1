import { fileURLToPath } from "node:url";
import type { Locator, Page } from "@playwright/test";
import type { Client, Openfootball, Provider, Rig } from "@quiniela/test-rig";
import { buttonIn } from "../form-controls";

/** What a sweep works on. The page is Núria's, who is an admin and plays. */
export interface Scene {
  readonly page: Page;
  readonly rig: Rig;
  readonly nuria: Client;
  readonly ana: Client;
  readonly provider: Provider;
  readonly openfootball: Openfootball;
}

/** A button that writes. Each finds the pool as the rows above have left it. */
export interface Write {
  /** The requests that one tap makes, in order, by the admin's command or else by any name. `*` is a record's id. */
  readonly sends: Readonly<Record<string, string>>;
  /** What must be stored first. */
  readonly given?: (scene: Scene) => Promise<unknown>;
  /** Where to start, with no dialog open. Without it, the screen is as the row above left it. */
  readonly at?: string;
  /** The taps and typing that lead to the button. */
  readonly reach?: (page: Page) => Promise<unknown>;
  /** Its name, in the dialog if one is open, or the way to find it. */
  readonly button: string | ((page: Page) => Locator);
  /** Each of several quick taps is meant to count. */
  readonly isRepeatable?: boolean;
  /** What the screen says afterwards, and did not before. No other notice or alert may show. */
  readonly says?: string;
  /** What the screen no longer says. */
  readonly unsays?: string;
  /** All that the log gains, in order. */
  readonly logs: readonly string[];
  /** The effect where the log does not show it: a reading of the pool, and what that must match. */
  readonly stores?: readonly [read: (scene: Scene) => Promise<unknown>, expected: object];
}

/** The innermost dialog, or the page if it has none. */
const topOf = (page: Page) => page.locator("body:not(:has(dialog)), dialog").last();

export function topButton(page: Page, name: string): Locator {
  return buttonIn(topOf(page), name).first();
}

/** The name of a button to tap, or what to type in some fields, by their labels. */
export type Step = string | Readonly<Record<string, string>>;

export function steps(...all: Step[]) {
  return async (page: Page): Promise<void> => {
    for (const step of all) {
      if (typeof step === "string") await topButton(page, step).click();
      else for (const [label, text] of Object.entries(step)) await topOf(page).getByLabel(label).fill(text);
    }
  };
}

export function tick(name: string) {
  return (page: Page): Locator => page.getByRole("checkbox", { name });
}

/** Reads one of the pool's routes as Núria. */
export function route(path: string) {
  return ({ nuria }: Scene): Promise<unknown> => nuria.send(`/api/quiniela/${path}`, {});
}

const PICTURE = fileURLToPath(new URL("../../../shell/public/icon-192.png", import.meta.url));

export function choosePicture(page: Page): Promise<void> {
  return page.locator("input[type=file]").setInputFiles(PICTURE);
}
