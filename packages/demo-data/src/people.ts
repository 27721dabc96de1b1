import type { Account } from "@quiniela/domain";
import { foldName } from "@quiniela/scoring-engine";

const FIRST_NAMES = [
  "Montse",
  "Núria",
  "Pau",
  "Jordi",
  "Laia",
  "Oriol",
  "Jordi",
  "Carmen",
  "Iker",
  "Emma",
  "Àlex",
  "Fátima",
  "Oliver",
  "Marina",
  "Biel",
  "Lucía",
  "Tom",
  "Aina",
  "Sergio",
  "Grace",
  "Arnau",
  "Irene",
  "Youssef",
  "Clara",
  "Hugo",
  "Berta",
  "Daniel",
  "Ona",
  "Mateo",
  "Alice",
  "Quim",
];

const LAST_NAMES = [
  "Ferrer",
  "Vidal",
  "Soler",
  "Puig",
  "Roca",
  "Camps",
  "Serra",
  "Ortega",
  "Etxeberria",
  "O'Neill",
  "Martí",
  "Benali",
  "Hughes",
  "Costa",
  "Riera",
  "Navarro",
  "Walker",
  "Bosch",
  "Molina",
  "Okafor",
  "Pujol",
  "Delgado",
  "Amrani",
  "Font",
  "Iglesias",
  "Sala",
  "Romero",
  "Mas",
  "Herrera",
  "Turner",
  "Vila",
  "Castells",
  "de la Fuente",
  "Rovira",
  "Prat",
  "Giménez",
  "Casals",
];

/** Invented players, the same for every seed. The first is also the organiser. */
export function generateMembers(count: number): Account[] {
  return Array.from({ length: count }, (_, index) => {
    const firstName = FIRST_NAMES[index % FIRST_NAMES.length] ?? "";
    const combinations = FIRST_NAMES.length * LAST_NAMES.length;
    const secondSurname = index < combinations ? "" : LAST_NAMES[Math.floor(index / combinations)];
    const isFirstOfName = FIRST_NAMES.indexOf(firstName) === index;
    return {
      id: `member${String(index).padStart(9, "0")}`,
      firstName,
      lastName: `${LAST_NAMES[index % LAST_NAMES.length]} ${secondSurname}`.trim(),
      email: `${foldName(firstName)}${isFirstOfName ? "" : index}@example.com`,
      isAdmin: index === 0,
      isViewer: false,
      language: "ca",
    };
  });
}
