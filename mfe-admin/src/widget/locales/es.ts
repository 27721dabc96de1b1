import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "widget.isPublic": "Hacer pública la clasificación",
  "widget.isPastPublic": "Hacer pública la clasificación final de la temporada {{season}}",
  "widget.whatIsShown":
    "Cualquier persona podrá ver los nombres de los jugadores, tal como salen en la clasificación, y sus totales. Los pronósticos y los emails siguen siendo privados.",
  "widget.groupsShown": "También son públicos los nombres de los grupos y quién está en cada uno.",
  "widget.nowPublic": "Ahora la clasificación es pública.",
  "widget.nowPrivate": "Ahora la clasificación es privada.",
  "widget.failed": "No se ha podido cambiar quién ve la clasificación.",
  "widget.whileOff":
    "Cuando sea pública, aquí encontrarás una vista previa y el código para ponerla en otra web.",
  "widget.preview": "Vista previa",
  "widget.language": "Idioma",
  "widget.theme": "Tema",
  "widget.theme.auto": "Automático",
  "widget.theme.light": "Claro",
  "widget.theme.dark": "Oscuro",
  "widget.rows": "Filas",
  "widget.allRows": "Todas",
  "widget.snippets": "Ponla en tu web",
  "widget.script": "Clasificación en directo",
  "widget.script.hint": "Se actualiza sola con cada resultado.",
  "widget.frame": "Marco",
  "widget.frame.hint": "Para webs que no admiten scripts. Se actualiza al cargar la página.",
  "widget.link": "Enlace",
  "widget.link.hint": "Para un chat o un email.",
} satisfies Translation<typeof en>;
