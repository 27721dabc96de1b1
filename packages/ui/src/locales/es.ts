import type { Translation } from "../texts/messages";
import type en from "./en";

export default {
  "common.loading": "Cargando…",
  "common.loadFailed": "No se ha podido cargar.",
  "common.downloadFailed": "No se ha podido descargar esta parte. Comprueba la conexión.",
  "common.retry": "Reintentar",
  "common.cancel": "Cancelar",
  "common.close": "Cerrar",
  "common.copy": "Copiar",
  "common.localAddress":
    "Esta dirección solo funciona en este ordenador. Para compartirla, abre la quiniela desde su dirección pública.",
  "common.copied": "Copiado.",
  "common.copyByHand": "El navegador no ha permitido copiar. El texto está seleccionado: cópialo tú.",
  "common.you": "tú",
  "common.up_one": "sube {{count}} posición",
  "common.up_other": "sube {{count}} posiciones",
  "common.down_one": "baja {{count}} posición",
  "common.down_other": "baja {{count}} posiciones",
  "common.joker": "Comodín: cuenta doble",
  "common.findPlayer": "Buscar un jugador",
  "common.nobodyFound": "No hay nadie con ese nombre.",
  "common.showMore": "Mostrar más (quedan {{count}})",
  "common.points_one": "{{count}} pt",
  "common.points_other": "{{count}} pts",
  "common.minutes90": "Cuenta el resultado de los 90 minutos más el descuento, sin prórroga ni penaltis.",
  "common.minutes120": "Cuenta el resultado tras la prórroga, si la hay, sin los penaltis.",
  "common.goalsOf": "Goles: {{team}}",
  "common.goalsHint":
    "Al escribir una cifra, pasas a la casilla siguiente. Para diez goles o más, vuelve atrás, toca otra vez la casilla o pulsa →, y escribe la segunda cifra.",

  "type.Fase de Liga": "Fase de Liga",
  "type.Play-offs": "Play-offs",
  "type.Octavos": "Octavos de final",
  "type.Quartos": "Cuartos de final",
  "type.Semis": "Semifinales",
  "type.Final": "Final",

  "status.postponed": "Aplazado",
  "status.void": "Anulado",

  "error.offline": "No hay conexión con el servidor.",
  "error.server_fault": "El servidor ha tenido un problema. Vuelve a intentarlo dentro de un momento.",
  "error.disk_full":
    "El disco del servidor está lleno y esto no se ha guardado. Avisa a quien organiza la quiniela.",
  "error.rate_limited": "Demasiados intentos. Espera unos minutos y vuelve a intentarlo.",
  "error.too_large": "Es demasiado grande para enviarlo.",
  "error.unexpected": "Ha ocurrido algo inesperado.",
  "error.invalid_body": "El servidor no ha entendido la petición.",
  "error.unauthenticated": "Tu sesión ha caducado. Vuelve a iniciar sesión.",
  "error.forbidden": "No tienes permiso para hacerlo.",
  "error.not_found": "Ya no existe.",
  "error.season_finished": "Esta temporada ha terminado y no se puede cambiar.",
  "error.name_required": "El nombre no puede quedar vacío.",
  "error.name_too_long": "Un nombre puede tener como máximo {{limit}} caracteres.",
  "error.unknown_rule": "No se ha podido cargar la regla de puntuación {{subject}}.",
  "error.rule_failed": "La regla de puntuación {{subject}} ha fallado.",
  "error.unknown_sheet_format":
    "Esta parte de la aplicación es demasiado antigua para leer estos pronósticos (formato {{subject}}). Recarga la página o pide que la actualicen.",
  "error.unknown_match": "Se ha eliminado uno de los partidos.",
  "error.invalid_score": "Partido {{match}}: los goles deben ser números enteros de 0 a {{limit}}.",
} satisfies Translation<typeof en>;
