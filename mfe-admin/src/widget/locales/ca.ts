import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "widget.isPublic": "Fes pública la classificació",
  "widget.isPastPublic": "Fes pública la classificació final de la temporada {{season}}",
  "widget.whatIsShown":
    "Qualsevol persona podrà veure els noms dels jugadors, tal com surten a la classificació, i els seus totals. Els pronòstics i els correus continuen sent privats.",
  "widget.groupsShown": "També són públics els noms dels grups i qui hi ha a cadascun.",
  "widget.nowPublic": "Ara la classificació és pública.",
  "widget.nowPrivate": "Ara la classificació és privada.",
  "widget.failed": "No s'ha pogut canviar qui veu la classificació.",
  "widget.whileOff":
    "Quan sigui pública, aquí trobaràs una vista prèvia i el codi per posar-la en un altre web.",
  "widget.preview": "Vista prèvia",
  "widget.language": "Idioma",
  "widget.theme": "Tema",
  "widget.theme.auto": "Automàtic",
  "widget.theme.light": "Clar",
  "widget.theme.dark": "Fosc",
  "widget.rows": "Files",
  "widget.allRows": "Totes",
  "widget.snippets": "Posa-la al teu web",
  "widget.script": "Classificació en directe",
  "widget.script.hint": "S'actualitza sola amb cada resultat.",
  "widget.frame": "Marc",
  "widget.frame.hint": "Per a webs que no admeten scripts. S'actualitza en carregar la pàgina.",
  "widget.link": "Enllaç",
  "widget.link.hint": "Per a un xat o un correu.",
} satisfies Translation<typeof en>;
