import type { Crowd } from "./load/crowd";
import type { Contender } from "./pool/contender";
import type { Product } from "./pool/product";
import type { Figures } from "./report/figures";
import { embeds, opening } from "./scenarios/arrivals";
import { broadcast } from "./scenarios/broadcast";
import { calendar } from "./scenarios/calendar";
import { deadline } from "./scenarios/deadline";
import { goal } from "./scenarios/goal";
import { memory } from "./scenarios/memory";
import { reads } from "./scenarios/reads";
import { registration } from "./scenarios/registration";
import { rulesets } from "./scenarios/rulesets";
import { saves } from "./scenarios/saves";
import { seasons } from "./scenarios/seasons";
import { storms } from "./scenarios/storms";
import { table } from "./scenarios/table";
import { tables } from "./scenarios/tables";
import { typing } from "./scenarios/typing";
import { views } from "./scenarios/views";
import { visitors } from "./scenarios/visitors";
import { visits } from "./scenarios/visits";
import { widgets } from "./scenarios/widgets";

/** Each throws on a wrong answer. */
interface Scenario {
  /** Runs on the product and on the baseline, with every player connected. */
  readonly onBoth?: (contender: Contender, crowd: Crowd) => Promise<Figures>;
  /** Runs on the product, with every player connected. */
  readonly crowded?: (product: Product, crowd: Crowd) => Promise<Figures>;
  /** Runs on the product, once the players have left. */
  readonly quiet?: (product: Product) => Promise<Figures>;
  /** Runs last, once a league's fixtures have been imported too, each on a newly started product. */
  readonly rush?: (product: Product) => Promise<Figures>;
  /** It runs again in a season that locks by match, with jokers. */
  readonly isAlsoByMatch?: true;
  /** Its `onBoth` runs on release 1.0.0 too. */
  readonly isAlsoOnRelease?: true;
}

export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  saves: { onBoth: saves, isAlsoByMatch: true, isAlsoOnRelease: true },
  broadcast: { onBoth: broadcast },
  table: { onBoth: table, isAlsoByMatch: true },
  storms: { crowded: storms },
  memory: { crowded: memory },
  widgets: { crowded: widgets },
  reads: { quiet: reads },
  registration: { quiet: registration },
  seasons: { quiet: seasons },
  tables: { quiet: tables },
  rulesets: { quiet: rulesets },
  visits: { quiet: visits, isAlsoByMatch: true },
  typing: { quiet: typing },
  views: { quiet: views },
  goal: { quiet: goal },
  calendar: { rush: calendar },
  deadline: { rush: deadline, isAlsoByMatch: true },
  visitors: { rush: visitors },
  opening: { rush: opening },
  embeds: { rush: embeds },
};
