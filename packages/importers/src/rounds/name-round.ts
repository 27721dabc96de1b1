import { type Language, LIMITS } from "@quiniela/domain";
import type { Knockout, Round } from "./parse-round";

type Words = Readonly<Record<Knockout | "matchday" | "firstLeg" | "secondLeg", string>>;

/** `parseRound` must read each of these back, since that is how a later import knows a jornada's round. */
const WORDS: Readonly<Record<Language, Words>> = {
  ca: {
    matchday: "Jornada",
    playoffs: "Play-offs",
    last32: "Setzens de final",
    last16: "Vuitens de final",
    quarters: "Quarts de final",
    semis: "Semifinals",
    third: "Tercer lloc",
    final: "Final",
    firstLeg: "anada",
    secondLeg: "tornada",
  },
  es: {
    matchday: "Jornada",
    playoffs: "Play-offs",
    last32: "Dieciseisavos de final",
    last16: "Octavos de final",
    quarters: "Cuartos de final",
    semis: "Semifinales",
    third: "Tercer puesto",
    final: "Final",
    firstLeg: "ida",
    secondLeg: "vuelta",
  },
  en: {
    matchday: "Matchday",
    playoffs: "Play-offs",
    last32: "Round of 32",
    last16: "Round of 16",
    quarters: "Quarter-finals",
    semis: "Semi-finals",
    third: "Third place",
    final: "Final",
    firstLeg: "first leg",
    secondLeg: "second leg",
  },
};

const TYPES: Readonly<Partial<Record<Round["stage"], string>>> = {
  league: "Fase de Liga",
  group: "Fase de Liga",
  playoffs: "Play-offs",
  last16: "Octavos",
  quarters: "Quartos",
  semis: "Semis",
  final: "Final",
};

/** Leaves room for a leg, and for the number that tells two equal names apart. */
const LABEL_LENGTH = LIMITS.nameLength - 20;
const PART_LENGTH = 24;

export function nameRound(round: Round, label: string, language: Language, part?: string): string {
  const name = nameWhole(round, label, language);
  return part ? `${clip(name, LIMITS.nameLength - PART_LENGTH - 8)} (${clip(part, PART_LENGTH)})` : name;
}

function clip(text: string, length: number): string {
  return Array.from(text).slice(0, length).join("").trim();
}

function nameWhole({ stage, number }: Round, label: string, language: Language): string {
  const words = WORDS[language];
  if (stage === "league" || stage === "group") return `${words.matchday} ${number ?? 1}`;
  const name = stage === "other" ? clip(label, LABEL_LENGTH) : words[stage];
  return number ? `${name} (${[words.firstLeg, words.secondLeg][number - 1] ?? number})` : name;
}

export function typeOfRound({ stage }: Round): string | null {
  return TYPES[stage] ?? null;
}
