import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "undo.undo": "Desfés",
  "undo.restore": "Recupera",
  "undo.until": "Es guarda fins al {{date}}",
  "undo.jornada.list": "Eliminades fa poc",
  "undo.jornada.deleted": "S'ha eliminat «{{name}}».",
  "undo.jornada.notDeleted": "No s'ha pogut eliminar la jornada.",
  "undo.jornada.restored": "S'ha recuperat «{{name}}», amb els seus pronòstics.",
  "undo.member.list": "Baixes recents",
  "undo.member.deleted": "Has donat de baixa {{name}}.",
  "undo.member.notDeleted": "No s'ha pogut donar de baixa.",
  "undo.member.restored": "{{name}} torna a ser a la quiniela. Potser haurà d'iniciar la sessió de nou.",
  "undo.failed": "No s'ha pogut recuperar.",
  "undo.name_taken": "Ara hi ha una altra jornada amb aquest nom. Primer canvia-li el nom o elimina-la.",
  "undo.email_taken":
    "Ara un altre membre té aquest correu. Primer l'ha de canviar, o l'has de donar de baixa.",
  "undo.nickname_taken": "Ara un altre membre té aquest sobrenom. Primer treu-l'hi.",
  "undo.season_finished": "La temporada ja s'ha acabat, i la classificació no pot canviar.",
  "error.nothing_to_undo": "Ja s'havia recuperat, o ja no es guarda.",
  "error.type_gone": "La temporada ja no té el tipus de jornada «{{type}}». Primer torna'l a afegir.",
  "error.game_changed":
    "Els pronòstics són d'abans de canviar l'1X2 o els comodins de la temporada. Primer desfés aquest canvi.",
} satisfies Translation<typeof en>;
