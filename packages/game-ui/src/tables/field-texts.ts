import { useTranslator } from "@quiniela/ui";

const en = {
  period: "Period",
  season: "The whole season",
  other: "Choose matchdays",
  from: "From",
  to: "To",
  who: "Who",
  everyone: "Everyone",
  byGroup: "Groups compared",
};

/** They travel with the fields, since the common texts are part of every first visit. */
const TEXTS = {
  en,
  ca: {
    period: "Període",
    season: "Tota la temporada",
    other: "Tria les jornades",
    from: "Des de",
    to: "Fins a",
    who: "Qui",
    everyone: "Tothom",
    byGroup: "Grup contra grup",
  },
  es: {
    period: "Periodo",
    season: "Toda la temporada",
    other: "Elegir jornadas",
    from: "Desde",
    to: "Hasta",
    who: "Quién",
    everyone: "Todos",
    byGroup: "Grupo contra grupo",
  },
};

export function useFieldTexts(): typeof en {
  return TEXTS[useTranslator().language];
}
