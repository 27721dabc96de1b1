import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "error.already_done": "Ya estaba hecho.",
  "error.name_taken": "Ese nombre ya está en uso.",
  "error.last_admin":
    "La quiniela necesita al menos un administrador. Antes, haz administrador a otra persona.",
  "error.pool_full": "La quiniela ha llegado al máximo de miembros.",
  "error.unknown_type": "Elige uno de los tipos de jornada de esta temporada.",
  "error.invalid_date": "Escribe una fecha y una hora válidas.",
  "error.date_after_kickoff":
    "El partido {{match}} empieza antes. Adelanta la fecha límite o edita la hora de ese partido.",
  "error.matches_required": "Añade al menos un partido.",
  "error.too_many_matches": "Una jornada puede tener como máximo {{limit}} partidos.",
  "error.too_many_jornadas": "Una temporada puede tener como máximo {{limit}} jornadas.",
  "error.invalid_match": "El partido {{match}} no es válido.",
  "error.team_required": "Escribe el nombre del equipo.",
  "error.team_too_long": "El nombre de un equipo puede tener como máximo {{limit}} caracteres.",
  "error.stale_revision": "Ha cambiado mientras la editabas.",
  "error.postpone_has_result":
    "El partido {{match}} tiene resultado. Para aplazarlo, bórralo antes en Resultados.",
  "error.reopen_has_results": "No se puede reabrir mientras tenga algún resultado. Bórralo antes.",
  "error.reopen_has_live_scores":
    "No se puede reabrir mientras tenga algún marcador en directo. Bórralo antes.",
  "error.match_has_result": "El partido {{match}} ya tiene resultado.",
  "error.reopen_needs_future_date": "Para reabrirla, elige una fecha límite futura.",
  "error.jornada_closed": "La jornada está cerrada.",
  "error.jornada_open": "La jornada sigue abierta.",
  "error.invalid_ruleset": "Las reglas de puntuación no son válidas.",
} satisfies Translation<typeof en>;
