import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "form.name": "Nom",
  "form.type": "Tipus",
  "form.date": "Data límit",
  "form.dateHint": "Els pronòstics es tanquen a aquesta hora del teu fus horari ({{zone}}).",
  "form.dateHintByMatch":
    "Només tanca els partits sense hora d'inici, i situa la jornada dins la temporada. Les hores són del teu fus horari ({{zone}}).",
  "form.pastMatches_one": "L'hora del partit {{numbers}} ja ha passat: es tancarà de seguida.",
  "form.pastMatches_other": "L'hora dels partits {{numbers}} ja ha passat: es tancaran de seguida.",
  "form.matchesStayClosed_one": "El partit {{numbers}} està tancat, i canviar-ne l'hora no el reobre.",
  "form.matchesStayClosed_other": "Els partits {{numbers}} estan tancats, i canviar-ne l'hora no els reobre.",
  "form.pastDate":
    "Aquesta data ja ha passat: la jornada es tancarà de seguida i ningú no hi podrà fer pronòstics.",
  "form.staysClosed": "La jornada està tancada, i canviar-ne la data no la reobre.",
  "form.match": "Partit {{number}}",
  "form.teamA": "Equip local",
  "form.teamB": "Equip visitant",
  "form.kickoff": "Inici (opcional)",
  "form.status": "Estat",
  "form.played": "Sense incidències",
  "form.postponedHint": "Els pronòstics es mantenen fins que es jugui.",
  "form.voidHint": "No dona punts a ningú.",
  "form.addMatch": "Afegeix un partit",
  "form.addKickoffs": "Afegeix els horaris",
  "form.swapMatch": "Intercanvia els equips del partit {{number}}",
  "form.removeMatch": "Treu el partit {{number}}",

  "create.title": "Crea una jornada",
  "create.name": "Jornada {{number}}",
  "create.submit": "Crea",
  "create.done": "Jornada creada.",
  "create.failed": "No s'ha pogut crear la jornada.",

  "edit.title": "Edita «{{jornada}}»",
  "edit.submit": "Desa els canvis",
  "edit.done": "Jornada desada.",
  "edit.failed": "No s'ha pogut desar la jornada.",
  "edit.merge": "Aplica els meus canvis a l'última versió",
  "edit.merged": "Aquesta és l'última versió, amb els teus canvis. Revisa-la i torna a desar.",
  "edit.removesUnpicked": "En desar s'eliminarà {{match}}, que no té cap pronòstic.",
  "edit.removes_one": "En desar s'eliminarà {{match}}, amb {{count}} pronòstic.",
  "edit.removes_other": "En desar s'eliminarà {{match}}, amb {{count}} pronòstics.",
  "edit.removesResult": "També se'n perdrà el resultat, {{score}}.",
  "edit.restore": "Recupera",

  "turn.title": "Vols girar també els pronòstics i el resultat?",
  "turn.changesSides": "El local i el visitant s'intercanvien a {{matches}}.",
  "turn.ifTurned":
    "Si els gires, segueixen el seu equip: un 2\u20110 passa a ser 0\u20112, i un 1 passa a ser un 2.",
  "turn.ifKept": "Si els deixes com estan, un 2\u20110 continua sent 2\u20110, i ara guanya l'altre equip.",
  "turn.keep": "Deixa'ls igual",
  "turn.submit": "Gira'ls",
} satisfies Translation<typeof en>;
