import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "place.one": "{{rank}}.ª",
  "place.two": "{{rank}}.ª",
  "place.few": "{{rank}}.ª",
  "place.other": "{{rank}}.ª",

  "need.title": "¿Qué necesito?",
  "need.match": "Partido",
  "need.myPick": "Tu pronóstico: {{score}}",
  "need.noPick": "No tienes pronóstico",
  "need.now": "ahora, {{place}} posición",
  "need.axes": "Tu posición según el resultado final. Filas: {{teamA}}. Columnas: {{teamB}}.",
  "need.othersLive": "Los demás partidos en juego cuentan tal como van.",
  "need.unreachable": "Ya no es posible",
  "need.current": "tal como va",
  "need.climb": "Con un {{score}} subes a la {{place}} posición.",
  "need.hold": "Con un {{score}} mantienes la {{place}} posición.",
  "need.drop": "Con un {{score}} solo bajas a la {{place}} posición.",
  "need.same": "Con cualquiera de estos resultados quedas en {{place}} posición.",

  "imagine.title": "Imagina los resultados",
  "imagine.hint": "Solo lo ves tú, y no se guarda nada. Un partido en blanco cuenta tal como va.",
  "imagine.mine": "Usar mis pronósticos",
  "imagine.clear": "Borrar",
  "imagine.table": "Clasificación imaginada",
  "imagine.myPlace": "Quedarías en {{place}} posición.",
  "imagine.up": "sube {{places}}",
  "imagine.down": "baja {{places}}",
} satisfies Translation<typeof en>;
