import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "actions.group": "Gestiona «{{jornada}}»",
  "actions.more": "Més accions",
  "actions.results": "Resultats",
  "actions.live": "En directe",
  "actions.close": "Tanca",
  "actions.reopen": "Reobre",
  "actions.reopenMatch": "Reobre un partit",
  "actions.edit": "Edita",
  "actions.delete": "Elimina",

  "close.title": "Vols tancar «{{jornada}}»?",
  "close.effect": "Els jugadors ja no podran canviar els pronòstics, i quedaran a la vista de tothom.",
  "close.byMatch_one": "Queda {{count}} partit obert: es tancarà ara, i tothom en veurà els pronòstics.",
  "close.byMatch_other":
    "Queden {{count}} partits oberts: es tancaran ara, i tothom en veurà els pronòstics.",
  "close.submit": "Tanca la jornada",
  "close.done": "Jornada tancada. Els jugadors ja no poden canviar els pronòstics.",
  "close.failed": "No s'ha pogut tancar la jornada.",

  "reopen.title": "Vols reobrir «{{jornada}}»?",
  "reopen.picksWereVisible":
    "Els pronòstics de tothom han estat visibles des que es va tancar. La jornada ho indicarà, i també que l'has reobert tu.",
  "reopen.submit": "Reobre la jornada",
  "reopen.done": "Jornada reoberta.",
  "reopen.failed": "No s'ha pogut reobrir la jornada.",
  "reopen.byMatch": "Els partits que ja han passat de l'hora d'inici continuen tancats.",
  "reopenMatch.title": "Reobre un partit de «{{jornada}}»",
  "reopenMatch.match": "Partit",
  "reopenMatch.postponed": "Quedarà obert mentre estigui ajornat.",
  "reopenMatch.kickoff": "Inici",
  "reopenMatch.kickoffHint": "Es tornarà a tancar a aquesta hora.",
  "reopenMatch.picksWereVisible":
    "Els seus pronòstics han estat visibles des que es va tancar. El partit ho indicarà, i també que l'has reobert tu.",
  "reopenMatch.submit": "Reobre el partit",
  "reopenMatch.done": "{{match}} torna a estar obert.",
  "reopenMatch.failed": "No s'ha pogut reobrir el partit.",

  "delete.submit": "Elimina la jornada",
} satisfies Translation<typeof en>;
