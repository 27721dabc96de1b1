import {
  type Alias,
  type AliasQuestion,
  type ImportTarget,
  type ReadJornada,
  realAliases,
  suggestAliases,
  teamKey,
  unknownSpellings,
} from "@quiniela/importers/portable";

export interface NameQuestion extends AliasQuestion {
  /** Its `suggestion` is then the answer that was given, in this import or an earlier one. */
  readonly isAnswered: boolean;
}

/** Every spelling of a source that is not the season's own, so that an earlier answer can be changed too. */
export function aliasQuestions(
  jornadas: readonly ReadJornada[],
  target: ImportTarget,
  chosen: readonly Alias[] = [],
): NameQuestion[] {
  const aliases = [...realAliases(target.aliases), ...chosen];
  const answers = new Map(aliases.map(({ spelling, name }) => [teamKey(spelling), name]));
  const isAnswered = ({ spelling }: AliasQuestion) => answers.has(teamKey(spelling));
  const open = suggestAliases(jornadas, { ...target, aliases }).filter((question) => !isAnswered(question));
  const answered = unknownSpellings(jornadas, { ...target, aliases: [] }).filter(isAnswered);
  return [
    ...open.map((question) => ({ ...question, isAnswered: false })),
    ...answered.map((question) => ({
      ...question,
      suggestion: answers.get(teamKey(question.spelling)),
      isAnswered: true,
    })),
  ];
}
