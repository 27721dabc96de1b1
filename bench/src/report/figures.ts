import { builtInRulesets } from "@quiniela/scoring-engine";

type Description = readonly [label: string, unit: string];

const FIXED = {
  saveRate: ["Saves of 18 picks, 50 at a time", "a second"],
  saveP95: ["A save under that load, p95", "ms"],
  broadcast: ["A result reaches the last client", "ms"],
  table: ["A result to a right table", "ms"],
  saveDuringResult: ["A save while results are entered, p95", "ms"],
  saveDuringReconnect: ["A save while everyone reconnects, p95", "ms"],
  reconnect: ["Everyone reconnects and catches up", "ms"],
  memory: ["The server's peak memory", "MB"],
  commandMemory: ["The peak memory of the command, which is the door", "MB"],
  allMemory: ["The peak memory of all processes", "MB"],
  widgets: ["A result reaches the last of 500 widgets", "ms"],
  rebuilds: ["Tables built for those widgets", "count"],
  widgetsMemory: ["All processes with those widgets too", "MB"],
  quietTable: ["A result to a right table, nobody connected", "ms"],
  tableAfterJoining: ["A new player to a right table", "ms"],
  coldTable: ["The first table after a start", "ms"],
  seasonTable: ["After a result, the season's table", "ms"],
  groupTable: ["The same: one group's of ten", "ms"],
  groupsTable: ["The same: the groups against each other", "ms"],
  periodTable: ["The same: the last four jornadas'", "ms"],
  embedTop: ["/embed after a result, the top 10", "ms"],
  embed: ["/embed after a result, everyone", "ms"],
  progress: ["Who has picked how many", "ms"],
  privateRegistration: ["A registration while the table is private", "ms"],
  publicRegistration: ["The same while it is public", "ms"],
  youngResult: ["A result to a right table, with no finished season", "ms"],
  oldResult: ["The same with ten", "ms"],
  youngVisit: ["A first visit's page, sync and roster, with no finished season", "ms"],
  oldVisit: ["The same with ten", "ms"],
  changedCalendar: ["A calendar, first after a change", "ms"],
  calendar: ["A calendar otherwise", "ms"],
  cachedFile: ["A static file", "ms"],
  savesLost: ["Rush: saves lost of 1,000 sent 3 s before the deadline", "count"],
  lastSave: ["Rush: the last of them is confirmed", "ms"],
  reveal: ["Rush: from the deadline to the reveal", "ms"],
  deadlineMemory: ["Rush: all processes at that deadline", "MB"],
  visitorsShed: ["Rush: turned away of 300 visitors a second", "%"],
  visitorP95: ["Rush: such a visit, p95", "ms"],
  saveAmongVisitors: ["Rush: the slowest save among them", "ms"],
  visitorsMemory: ["Rush: all processes with them", "MB"],
  floodShed: ["Rush: turned away of 3,000 visitors a second", "%"],
  saveInFlood: ["Rush: the slowest save in that flood", "ms"],
  floodMemory: ["Rush: all processes in that flood", "MB"],
  recovery: ["Rush: from its end to a normal second", "ms"],
  opening: ["Rush: 1,000 players open the app together", "ms"],
  openingMemory: ["Rush: all processes with those players", "MB"],
  embeds: ["Rush: 2,000 widgets load together", "ms"],
  embedsMemory: ["Rush: all processes with those widgets", "MB"],
  bareVisit: ["Phone: a bare React page with one remote", "ms"],
  firstVisit: ["Phone: first visit to the form", "ms"],
  firstBytes: ["Phone: first visit, with its data", "kB"],
  laterVisit: ["Phone: later visit", "ms"],
  laterBytes: ["Phone: later visit, with its data", "kB"],
  typing: ["Phone: longest task while typing", "ms"],
  scrolling: ["Phone: longest task while scrolling the table", "ms"],
  openTable: ["Phone: opening the table", "ms"],
  wholeTablePage: ["Phone: the rest of the table's page", "ms"],
  openingTask: ["Phone: longest task while that page opens", "ms"],
  charts: ["Phone: opening the charts", "ms"],
  goalInTable: ["Phone: longest task as a goal moves the table", "ms"],
  goalInJornada: ["Phone: longest task as a goal moves the matchday", "ms"],
  goalInGrid: ["Phone: longest task as a goal moves the grid", "ms"],
  goalInMatch: ["Phone: longest task as a goal moves a match's page", "ms"],
  openMatchNight: ["Phone: longest task while those three open", "ms"],
} as const satisfies Record<string, Description>;

export type FigureId = keyof typeof FIXED | `${"engine" | "server"} ${string}`;

/** The samples of each figure that was measured. */
export type Figures = Partial<Record<FigureId, number[]>>;

/** All that was measured at one size of pool. `byMatch` is the product in a season that locks by match, with jokers. */
export type Measured = Readonly<Record<"product" | "byMatch" | "release" | "baseline", Figures>>;

/** In the order of the report. */
export const FIGURES = [
  ...Object.entries(FIXED),
  ...builtInRulesets.map(({ id }) => [`engine ${id}`, [`A season under ${id}, in V8`, "ms"]]),
  ...builtInRulesets.map(({ id }) => [`server ${id}`, [`A season under ${id}, in the server`, "ms"]]),
] as readonly (readonly [FigureId, Description])[];
