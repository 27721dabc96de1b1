import { type Country, type Language, type TeamCatalogue, type TeamFacts } from "@quiniela/domain";
import { teamKey } from "@quiniela/importers/portable";
import { type Club, KIT_COLOURS } from "./clubs/club";
import { ENGLAND } from "./clubs/england";
import { FRANCE } from "./clubs/france";
import { GERMANY } from "./clubs/germany";
import { ITALY } from "./clubs/italy";
import { REST_OF_EUROPE } from "./clubs/rest-of-europe";
import { SPAIN } from "./clubs/spain";
import { flagOf } from "./flags";
import { CLUBS_FIRST, OTHER_SPELLINGS, OWN_NAMES, REGIONS } from "./nations";
import { variantsOf } from "./variants-of";

interface Entry {
  readonly facts: TeamFacts;
  /** The keys of its listed spellings. */
  readonly keys: readonly string[];
  /** The keys that follow from those, and that give way to any other team's claim. */
  readonly variants: readonly string[];
}

/** It throws if two teams list one spelling. */
export function buildCatalogue(): TeamCatalogue {
  const clubs = [ENGLAND, SPAIN, GERMANY, ITALY, FRANCE, REST_OF_EUROPE].flat();
  const entries = [...clubs.map(clubEntry), ...Object.entries(REGIONS).map(nationEntry)];
  const listed = claimsOf(entries.map(({ keys }) => keys));
  const shared = [...listed].find(([, claimants]) => claimants.length > 1);
  if (shared) throw new Error(`Two teams are spelt "${shared[0]}".`);

  const derived = [...claimsOf(entries.map(({ variants }) => variants))];
  const claims = [...derived.filter(([, claimants]) => claimants.length === 1), ...listed];
  return {
    teams: entries.map(({ facts }) => facts),
    places: Object.fromEntries(claims.flatMap(([key, claimants]) => claimants.map((place) => [key, place]))),
  };
}

/** By key, the places of the lists that have it. */
function claimsOf(lists: readonly (readonly string[])[]): Map<string, number[]> {
  const claims = new Map<string, number[]>();
  lists.forEach((keys, place) => {
    for (const key of new Set(keys)) claims.set(key, [...(claims.get(key) ?? []), place]);
  });
  return claims;
}

function clubEntry([shortName, code, first, second, ...spellings]: Club): Entry {
  const keys = [shortName, ...spellings].map(teamKey);
  return {
    facts: { shortName, code, colours: [KIT_COLOURS[first], KIT_COLOURS[second]] },
    keys,
    variants: keys.flatMap(variantsOf),
  };
}

function nationEntry([code, region]: [string, string]): Entry {
  const nameIn = (language: Language) =>
    new Intl.DisplayNames(language, { type: "region" }).of(region.toUpperCase()) ?? code;
  const names = OWN_NAMES[code] ?? { ca: nameIn("ca"), es: nameIn("es"), en: nameIn("en") };
  const country: Country = { code, flag: `/${flagOf(region).to}`, names };
  const spellings = [...Object.values(names), names.en.replace("&", "and"), ...(OTHER_SPELLINGS[code] ?? [])];
  const keys = spellings.filter((spelling) => !CLUBS_FIRST.includes(spelling)).map(teamKey);
  return { facts: { country }, keys, variants: [] };
}
