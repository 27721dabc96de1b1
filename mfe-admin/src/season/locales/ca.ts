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

  "game.lock": "Quan es tanquen els pronòstics",
  "game.jornada": "Per jornada",
  "game.jornadaMeans": "Tots els partits es tanquen alhora, a la data límit.",
  "game.jornadaNext":
    "Cada jornada oberta es tancarà sencera, a l'hora en què se n'hauria tancat el primer partit.",
  "game.match": "Per partit",
  "game.matchMeans":
    "Cada partit es tanca quan comença, i només llavors se'n veuen els pronòstics. Va bé per a una lliga.",
  "game.matchNext":
    "Les jornades tancades no es reobren. Un partit sense hora d'inici es continua tancant a la data límit de la jornada.",
  "game.partlyLocked":
    "No es pot canviar fins que «{{jornada}}» es tanqui del tot: ja se'n veuen alguns pronòstics.",
  "game.pick": "Què es pronostica",
  "game.score": "El resultat",
  "game.scoreMeans": "Quants gols fa cada equip.",
  "game.outcome": "1X2",
  "game.outcomeMeans":
    "Victòria local, empat o victòria visitant, amb un sol toc. Només puntuen les regles del signe.",
  "game.hasJokers": "Comodins",
  "game.noJokers": "Sense comodins",
  "game.noJokersMeans": "Tots els partits d'una jornada valen el mateix.",
  "game.jokers": "Un per jornada",
  "game.jokersMeans": "Cada jugador tria un partit que val el doble, a les jornades que en tenen dos o més.",
  "game.jokersGo": "Es retiraran els comodins que els jugadors ja hagin posat.",
  "error.jornada_partly_locked":
    "Hi ha una jornada tancada només en part. Espera que se'n tanquin tots els partits.",
  "error.season_has_picks":
    "Ja hi ha pronòstics, i per això el tipus només es pot canviar amb una temporada nova.",
  "error.joker_spent": "Ja s'ha jugat un comodí, i per això es mantenen fins al final de la temporada.",

  "byMatch.early": "{{match}} es juga {{days}} dies abans que la resta de «{{jornada}}», i la tanca sencera.",
  "byMatch.others_one": "Passa el mateix en {{count}} jornada més.",
  "byMatch.others_other": "Passa el mateix en {{count}} jornades més.",
  "byMatch.lateDeadline":
    "La data límit de «{{jornada}}» és posterior a l'inici d'algun partit, i per això no es pot tancar sencera.",
  "byMatch.remedy": "Si la temporada es tanca per partit, cada partit queda obert fins que comença.",
  "byMatch.accept": "Passa a tancar per partit",
  "byMatch.done": "Ara cada partit es tanca quan comença.",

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
  "newSeason.undecided_one": "{{count}} pregunta extra no té resultat i no donarà punts.",
  "newSeason.undecided_other": "{{count}} preguntes extra no tenen resultat i no donaran punts.",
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
  "error.season_not_empty": "Ja té jornades, preguntes o ajustos. Elimina'ls abans.",
  "error.first_season": "No hi ha cap temporada anterior.",
} satisfies Translation<typeof en>;
