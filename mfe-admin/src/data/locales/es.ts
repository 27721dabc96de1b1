import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "export.title": "Exportar",
  "export.hint": "Los pronósticos que siguen abiertos no se exportan nunca.",
  "export.season": "Temporada",
  "export.standings": "Clasificación",
  "export.results": "Resultados",
  "export.picks": "Pronósticos",
  "export.whichTable": "Qué clasificación",
  "export.answers": "Respuestas",
  "export.failed": "No se ha podido exportar.",

  "pickImport.title": "Importar pronósticos",
  "pickImport.hint":
    "Para traerlos de una hoja de cálculo o de otra quiniela. Solo entran en las jornadas que aún no tienen ninguno.",
  "pickImport.box": "Arrastra un archivo o pega pronósticos",
  "pickImport.layouts": "Excel o CSV, con una fila por partido, por jugador o por pronóstico.",
  "pickImport.example.score": "Partido; Ana; Pablo\nBarça - Inter; 2-1; 0-0",
  "pickImport.example.outcome": "Partido; Ana; Pablo\nBarça - Inter; 1; X",
  "pickImport.noJornadas": "Esta temporada aún no tiene partidos. Importa primero su calendario.",
  "pickImport.players": "Quién es quién",
  "pickImport.newMember": "Un miembro nuevo",
  "pickImport.skip": "Dejar fuera",
  "pickImport.newMembers_one": "Se creará {{count}} miembro. Envíale su enlace desde Miembros.",
  "pickImport.newMembers_other": "Se crearán {{count}} miembros. Envía a cada uno su enlace desde Miembros.",
  "pickImport.whichPlayer": "Elige quién es. Cada miembro solo puede tener un nombre.",
  "pickImport.teams": "¿Qué equipos son?",
  "pickImport.noTeam": "Ninguno de esta temporada",
  "pickImport.problems_one": "Hay {{count}} elemento que no se puede importar, y después no se podrá añadir.",
  "pickImport.problems_other":
    "Hay {{count}} elementos que no se pueden importar, y después no se podrán añadir.",
  "pickImport.line": "Fila {{line}}:",
  "pickImport.unreadable_match": "«{{text}}» no contiene los nombres de dos equipos.",
  "pickImport.unreadable_pick": "«{{text}}» no es un resultado como 2-1.",
  "pickImport.unreadable_outcome": "«{{text}}» no es 1, X ni 2, que es como se juega esta temporada.",
  "pickImport.joker_left_out": "«{{text}}» se importa sin su comodín, así que no contará el doble.",
  "pickImport.pick_is_date":
    "La hoja de cálculo ha convertido «{{text}}» en una fecha. Da formato de texto a la celda y vuelve a escribirlo.",
  "pickImport.conflicting_pick": "«{{text}}» difiere de un pronóstico anterior, que es el que cuenta.",
  "pickImport.invalid_player": "El nombre del jugador, «{{text}}», está vacío o es demasiado largo.",
  "pickImport.unread_sheet":
    "La hoja «{{text}}» tiene resultados, pero ninguna cabecera con partidos y jugadores.",
  "pickImport.unknown_match": "«{{text}}» no es un partido de esta temporada. Comprueba quién juega en casa.",
  "pickImport.ambiguous_match":
    "«{{text}}» se juega más de una vez. Indica su jornada en una columna Jornada.",
  "pickImport.acceptLosses": "Importar el resto",
  "pickImport.count_one": "{{count}} pronóstico",
  "pickImport.count_other": "{{count}} pronósticos",
  "pickImport.hasPicks": "Queda fuera: ya tiene pronósticos",
  "pickImport.marked": "Todos los verán marcados como importados.",
  "pickImport.nothing": "No hay nada que importar.",
  "pickImport.unsettled": "Antes, resuelve los nombres y los problemas de arriba.",
  "pickImport.apply_one": "Importar {{count}} pronóstico",
  "pickImport.apply_other": "Importar {{count}} pronósticos",
  "pickImport.done": "Pronósticos importados.",
  "pickImport.failed": "No se ha importado nada.",

  "failure.no_picks":
    "No se ha encontrado ningún pronóstico. La hoja necesita una cabecera como Local, Visitante y, después, el nombre de cada jugador.",
  "failure.unclear_picks":
    "La columna «{{name}}» tiene marcadores. Llámala Pronóstico si son los pronósticos; si no, quítala.",
  "failure.too_many_players": "Supera el límite de {{limit}} jugadores.",
  "error.jornada_has_picks": "«{{jornada}}» ya tiene pronósticos.",
} satisfies Translation<typeof en>;
