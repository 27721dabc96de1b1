import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "adjust.title": "Ajustos de punts",
  "adjust.hint":
    "Incorpora els totals d'una temporada començada en un altre lloc, o dona o treu punts. Ho veuen tots els membres.",
  "adjust.open": "Ajusta punts",
  "adjust.reason": "Motiu",
  "adjust.reasonHint": "Per exemple: totals fins al desembre.",
  "adjust.noReason": "Escriu un motiu.",
  "adjust.longReason": "Escurça el motiu.",
  "adjust.paste": "Enganxa una taula (opcional)",
  "adjust.pasteHint": "Un nom i els seus punts a cada línia.",
  "adjust.unread": "Queden fora, perquè no són el nom d'un sol jugador i un nombre: {{lines}}",
  "adjust.points": "Punts que se sumen. Amb el signe menys, es resten.",
  "adjust.submit_one": "Aplica-ho a {{count}} jugador",
  "adjust.submit_other": "Aplica-ho a {{count}} jugadors",
  "adjust.done": "Punts ajustats.",
  "adjust.failed": "No s'han pogut ajustar els punts.",
  "adjust.remove": "Retira «{{reason}}»",
  "adjust.removeEffects": "Aquests punts deixen de comptar. En queda constància a l'historial.",
  "adjust.removeSubmit": "Retira",
  "adjust.removeFailed": "No s'ha pogut retirar l'ajust.",

  "error.adjustment_empty": "Escriu els punts d'almenys un jugador.",
  "error.invalid_points": "Escriu un nombre enter, fins a {{limit}}.",
  "error.unknown_player": "Un d'ells ja no juga a la quiniela.",
  "error.too_many_adjustments": "Una temporada pot tenir {{limit}} ajustos com a màxim.",
} satisfies Translation<typeof en>;
