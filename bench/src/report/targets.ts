import { builtInRulesets } from "@quiniela/scoring-engine";
import { median } from "../sampling";
import type { FigureId, Measured } from "./figures";

export type Bound = "at least" | "at most" | "under" | "exactly";

export interface Target {
  readonly label: string;
  readonly value: number;
  readonly bound: Bound;
  readonly limit: number;
  readonly unit: string;
}

/** Two medians of the same work differ by up to this much. */
const NO_SLOWER = 1.1;

export function isMet({ value, bound, limit }: Target): boolean {
  const verdicts = {
    "at least": value >= limit,
    "at most": value <= limit,
    under: value < limit,
    exactly: value === limit,
  };
  return verdicts[bound];
}

/** What is asked of a pool of 1,000 players. A target whose figures were not measured is left out. */
export function targetsOf(measured: ReadonlyMap<number, Measured>): Target[] {
  const samples = (id: FigureId, players = 1000) => measured.get(players)?.product[id] ?? [];
  const own = (id: FigureId) => median(samples(id));
  const worst = (...ids: FigureId[]) => Math.max(...ids.flatMap((id) => samples(id)));
  const base = (id: FigureId) => median(measured.get(1000)?.baseline[id] ?? []);
  const byMatch = (id: FigureId) => median(measured.get(1000)?.byMatch[id] ?? []);
  const released = (id: FigureId) => median(measured.get(1000)?.release[id] ?? []);
  const growth = (id: FigureId) => median(samples(id, 10_000)) / own(id);
  const slowestRuleset = (where: "engine" | "server") =>
    Math.max(...builtInRulesets.map(({ id }) => own(`${where} ${id}`))) / own(`${where} classic`);

  const targets: [string, number, Bound, number, string][] = [
    ["Saves, to the baseline's rate", own("saveRate") / base("saveRate"), "at least", 10, "×"],
    ["Saves, to release 1.0.0's rate", own("saveRate") / released("saveRate"), "at least", 1.25, "×"],
    ["A result's broadcast, to a bare update's", own("broadcast") / base("broadcast"), "at most", 2, "×"],
    [
      "A save during results, to its p95 under load",
      own("saveDuringResult") / own("saveP95"),
      "at most",
      3,
      "×",
    ],
    ["The same while everyone reconnects", own("saveDuringReconnect") / own("saveP95"), "at most", 3, "×"],
    ["Tables built for 500 widgets", worst("rebuilds"), "exactly", 1, ""],
    ["All processes, with those widgets", own("widgetsMemory"), "under", 200, " MB"],
    ["All processes at 30 players", median(samples("allMemory", 30)), "under", 120, " MB"],
    [
      "A registration, public table to private",
      own("publicRegistration") / own("privateRegistration"),
      "at most",
      NO_SLOWER,
      "×",
    ],
    [
      "Ten finished seasons, to none: a result",
      own("oldResult") / own("youngResult"),
      "at most",
      NO_SLOWER,
      "×",
    ],
    ["The same: a first visit", own("oldVisit") / own("youngVisit"), "at most", NO_SLOWER, "×"],
    ["A calendar, beyond a static file's time", own("calendar") - own("cachedFile"), "at most", 5, " ms"],
    ["Saves lost of 1,000 sent just before the deadline", own("savesLost"), "exactly", 0, ""],
    ["Turned away of 300 visitors a second", own("visitorsShed"), "exactly", 0, "%"],
    ["The slowest save among them", own("saveAmongVisitors"), "at most", 2000, " ms"],
    ["All processes with them", own("visitorsMemory"), "under", 400, " MB"],
    ["All processes with ten times as many", own("floodMemory"), "under", 400, " MB"],
    ["Back to normal after those", own("recovery"), "at most", 5000, " ms"],
    ["By match with jokers, to plain: a save", own("saveRate") / byMatch("saveRate"), "at most", 1.5, "×"],
    ["The same: a right table", byMatch("table") / own("table"), "at most", 1.5, "×"],
    ["The same: a first visit's bytes", byMatch("firstBytes") / own("firstBytes"), "at most", 1.5, "×"],
    ["Saves lost of 1,000 sent just before a kick-off", byMatch("savesLost"), "exactly", 0, ""],
    ["Ten times the players: a save", 1 / growth("saveRate"), "at most", 12, "×"],
    ["Ten times the players: a broadcast", growth("broadcast"), "at most", 12, "×"],
    ["Ten times the players: a right table", growth("table"), "at most", 12, "×"],
    ["Ten times the players: everyone reconnects", growth("reconnect"), "at most", 12, "×"],
    ["Ten times the players: 500 widgets", growth("widgets"), "at most", 12, "×"],
    ["Ten times the players: memory", growth("memory"), "at most", 12, "×"],
    ["A group's table, to the season's", own("groupTable") / own("seasonTable"), "at most", 1, "×"],
    ["The same: the groups against each other", own("groupsTable") / own("seasonTable"), "at most", 1, "×"],
    ["The same: a period's", own("periodTable") / own("seasonTable"), "at most", 1, "×"],
    ["The slowest ruleset, to classic, in V8", slowestRuleset("engine"), "at most", 2, "×"],
    ["The same in the server", slowestRuleset("server"), "at most", 2, "×"],
    ["A first visit, with its data", worst("firstBytes"), "under", 170, " kB"],
    ["A first visit, to a bare page's time", own("firstVisit") / own("bareVisit"), "at most", 1.5, "×"],
    ["A later visit, with its data", worst("laterBytes"), "under", 10, " kB"],
    ["A later visit, to a bare page's time", own("laterVisit") / own("bareVisit"), "at most", 0.75, "×"],
    ["The longest task while typing", worst("typing"), "at most", 100, " ms"],
    ["The longest task while scrolling", worst("scrolling"), "at most", 100, " ms"],
    ["Opening the table, to a bare page's time", own("openTable") / own("bareVisit"), "at most", 1, "×"],
    ["The longest task while it opens", worst("openingTask"), "at most", 100, " ms"],
    ["The charts, to the table's time", own("charts") / own("openTable"), "at most", 2, "×"],
    [
      "The longest task at a goal",
      worst("goalInTable", "goalInJornada", "goalInGrid", "goalInMatch"),
      "at most",
      100,
      " ms",
    ],
    ["The longest task while match night opens", worst("openMatchNight"), "at most", 100, " ms"],
  ];
  return targets
    .map(([label, value, bound, limit, unit]) => ({ label, value, bound, limit, unit }))
    .filter(({ value }) => Number.isFinite(value));
}
