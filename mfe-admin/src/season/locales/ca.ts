import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "season.name": "Nom de la temporada",
  "season.minutes": "Quin resultat compta",
  "season.after90": "El dels 90 minuts",
  "season.after120": "El dels 120 minuts",
  "season.expected": "Partits de tota la temporada",
  "season.expectedHint":
    "Tant si ja els has creat com si no. Només serveixen per calcular qui encara pot guanyar. Posa 0 si us salteu una ronda.",
  "error.invalid_match_count": "Escriu un nombre enter de 0 a {{limit}}.",
  "season.resultsStay": "Els resultats que ja s'han desat no canvien.",
  "season.submit": "Desa",
  "season.done": "Temporada desada.",
  "season.failed": "No s'ha pogut desar la temporada.",

  "newSeason.title": "Temporada nova",
  "newSeason.hint":
    "Els membres i les regles es mantenen, i tothom comença de zero. Ho pots desfer mentre la temporada nova estigui buida.",
  "newSeason.start": "Comença una temporada nova",
  "newSeason.question": "Vols acabar la temporada {{season}}?",
  "newSeason.effects":
    "La classificació serà definitiva. Tothom la podrà consultar, amb els gràfics i els resultats, però ja no s'hi podrà canviar res.",
  "newSeason.open_one": "Es tancarà {{count}} jornada oberta, i se'n veuran els pronòstics.",
  "newSeason.open_other": "Es tancaran {{count}} jornades obertes, i se'n veuran els pronòstics.",
  "newSeason.unscored_one": "{{count}} partit no té resultat i no donarà punts.",
  "newSeason.unscored_other": "{{count}} partits no tenen resultat i no donaran punts.",
  "newSeason.name": "Nom de la temporada nova",
  "newSeason.submit": "Acaba i comença",
  "newSeason.done": "Ha començat la temporada {{season}}.",
  "newSeason.failed": "No s'ha pogut començar la temporada.",

  "undoSeason.open": "Desfés aquesta temporada",
  "undoSeason.question": "Vols tornar a la temporada {{last}}?",
  "undoSeason.effects":
    "S'elimina la temporada {{season}} i continua la temporada {{last}} amb els membres actuals. Les jornades que estaven obertes es reobren si no n'ha passat la data límit, amb l'avís que se n'han vist els pronòstics.",
  "undoSeason.submit": "Torna enrere",
  "undoSeason.done": "{{last}} torna a ser la temporada actual.",
  "undoSeason.failed": "No s'ha pogut desfer la temporada.",
  "error.season_not_empty": "Ja té jornades o ajustos. Elimina'ls abans.",
  "error.first_season": "No hi ha cap temporada anterior.",
} satisfies Translation<typeof en>;
