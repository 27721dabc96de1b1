import { teamKey } from "./team-key";

type Pairing = { readonly teamA: string; readonly teamB: string };

const GROUP = "(?:grupo?|group|zona|zone|llave|path|ruta)";
const PLACE =
  "(?:[1-4](?:o|°|r|n|t|er|ro|do|st|nd|rd|th)|first|second|third|primero?|segundo|segon|tercero?)";

/** What stands for a team that is not known yet, as `teamKey` spells it. */
const PLACEHOLDERS = [
  String.raw`n ?n|t ?b ?[acd]|[?¿]+|x{2,}|to be \w+|unknown|undecided|pending|pendiente|pendent|desconocido|desconegut`,
  String.raw`(?:(?:equipo?|rival) )?(?:por|per|a|sin|sense|pendiente de|pendent de) (?:determinar|definir|decidir|confirmar|designar|conocer|sortear)\w*(?: \d+)?`,
  String.raw`(?:winners?|losers?|runners? up|ganadora?|perdedora?|guanyadora?|vencedora?|subcampe?[io]+n?|campeon (?:del?|grupo)|campio (?:del?|grup))\b.*`,
  ".+ (?:winners?|losers?|runners? up|ganador|guanyador)",
  String.raw`(?:[wl]|gan ?|perd ?|ru ?)\d{1,3}|[gp]\d{2,3}|[wl] ?(?:qf|sf) ?\d|ru [a-l]`,
  "[123][a-l](?: ?[a-l])*",
  `(?:(?:best|mejor|millor) )?(?:${PLACE}(?: (?:place|clasificado|classificat))?(?: (?:del? |of |in )?${GROUP})?|[1-4] ${GROUP})(?: [a-l]| [a-l]{3,6})+`,
  String.raw`(?:best|mejor|millor) ${PLACE}\b.*`,
  String.raw`${GROUP} (?:[a-l]|\d\d?)\b.*`,
  String.raw`(?:\w+ )?(?:repechaje|repesca|play ?offs?|qualifier|clasificado|classificat)\b.*`,
];
const UNDRAWN = new RegExp(`^(?:${PLACEHOLDERS.join("|")})$`);
/** `ITA/NIR/WAL`, `Italia/Gales/Bosnia` or `Italy or Wales`. Bodø/Glimt is one club. */
const CANDIDATES = /\/.+\/|(?:^|\()[A-Z]{3} ?\/ ?[A-Z]{3}\)?$|\S (?:o|or) \S/;
/** A place in a group, unless the source also has such names as `A5`. */
const SEED = /^[a-l][1-4]$/;
const SERIAL = /^[a-z](?:[05-9]|\d\d+)$/;
/** A place in a draw, where most teams have real names. */
const NUMBERED = /^(?:team|equipo?) (?:[a-z]|\d\d?)$/;

export function isPlaceholder(name: string): boolean {
  return UNDRAWN.test(teamKey(name)) || CANDIDATES.test(name);
}

export function hasPlaceholder({ teamA, teamB }: Pairing): boolean {
  return isPlaceholder(teamA) || isPlaceholder(teamB);
}

/** Tells a source's placeholders, with those that only its other names give away: `A1`, or `Alba/Duna`. */
export function placeholderTest(matches: readonly Pairing[]): (name: string) => boolean {
  const keys = new Set([...new Set(matches.flatMap(({ teamA, teamB }) => [teamA, teamB]))].map(teamKey));
  const hasSeeds = ![...keys].some((key) => SERIAL.test(key) && !UNDRAWN.test(key));
  const areNumberedFew = [...keys].filter((key) => NUMBERED.test(key)).length * 2 <= keys.size;
  const known = new Map<string, boolean>();
  return (name) => {
    const sides = name.split("/");
    const verdict =
      known.get(name) ??
      (isPlaceholder(name) ||
        (hasSeeds && SEED.test(teamKey(name))) ||
        (areNumberedFew && NUMBERED.test(teamKey(name))) ||
        (sides.length > 1 && sides.every((side) => keys.has(teamKey(side)))));
    known.set(name, verdict);
    return verdict;
  };
}
