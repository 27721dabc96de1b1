import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "log.empty": "Todavía no ha pasado nada. Aquí aparecerá cada cambio que haga un administrador.",
  "log.older": "Mostrar entradas anteriores",
  "log.server": "El servidor",
  "log.unknown": "{{actor}} ha hecho un cambio.",

  "log.jornada_created": "{{actor}} ha creado «{{jornada}}».",
  "log.jornada_closed": "{{actor}} ha cerrado «{{jornada}}».",
  "log.jornada_reopened":
    "{{actor}} ha reabierto «{{jornada}}», cuando los pronósticos ya habían estado a la vista.",
  "log.jornada_deleted": "{{actor}} ha eliminado «{{jornada}}».",
  "log.jornada_edited": "{{actor}} ha cambiado {{changed}} de «{{jornada}}».",
  "log.removedPicks_one": "Se ha eliminado {{count}} pronóstico.",
  "log.removedPicks_other": "Se han eliminado {{count}} pronósticos.",

  "log.results_entered_one": "{{actor}} ha introducido un resultado de «{{jornada}}».",
  "log.results_entered_other": "{{actor}} ha introducido {{count}} resultados de «{{jornada}}».",
  "log.results_changed_one": "{{actor}} ha cambiado un resultado de «{{jornada}}».",
  "log.results_changed_other": "{{actor}} ha cambiado {{count}} resultados de «{{jornada}}».",
  "log.corrected": "{{match}}: {{to}} (antes, {{from}})",
  "log.cleared": "{{match}}: borrado (antes, {{from}})",
  "log.status.postponed": "{{match}}: aplazado",
  "log.status.void": "{{match}}: anulado",
  "log.status.on": "{{match}}: vuelve a estar en pie",

  "log.fixtures_imported": "{{actor}} ha importado partidos y resultados.",
  "log.imported.created": "Añadidas: {{jornadas}}",
  "log.imported.changed": "Actualizadas: {{jornadas}}",

  "log.role.player": "{{actor}} ha dado a {{member}} el rol de jugador.",
  "log.role.viewer": "{{actor}} ha dado a {{member}} el rol de espectador.",
  "log.role.admin": "{{actor}} ha dado a {{member}} los roles de administrador y jugador.",
  "log.role.viewingAdmin": "{{actor}} ha dado a {{member}} los roles de administrador y espectador.",
  "log.member_added": "{{actor}} ha dado de alta a {{member}}.",
  "log.member_claimed": "{{actor}} ha ocupado la plaza reservada a {{member}}.",
  "log.admin_renamed": "{{actor}} ha cambiado su nombre a {{member}}.",
  "log.claim_link_made": "{{actor}} ha creado un enlace para que {{member}} ocupe su plaza.",
  "log.password_link_made": "{{actor}} ha creado un enlace para que {{member}} cambie la contraseña.",
  "log.password_link_used": "Se ha usado un enlace para cambiar la contraseña de {{member}}.",
  "log.registration_opened": "{{actor}} ha abierto el registro a todo el mundo.",
  "log.registration_closed": "{{actor}} ha limitado el registro a quien tenga invitación.",
  "log.invitation_created": "{{actor}} ha creado la invitación «{{invitation}}».",
  "log.invitation_withdrawn": "{{actor}} ha retirado la invitación «{{invitation}}».",
  "log.picks_entered_one": "{{actor}} ha introducido un pronóstico de {{member}} en «{{jornada}}».",
  "log.picks_entered_other": "{{actor}} ha introducido {{count}} pronósticos de {{member}} en «{{jornada}}».",
  "log.afterClosing": "La jornada ya estaba cerrada.",
  "log.member_removed": "{{actor}} ha dado de baja a {{member}}.",

  "log.ruleset_changed":
    "{{actor}} ha cambiado las reglas de puntuación de la temporada {{season}} a «{{ruleset}}», versión {{version}}.",
  "log.season_created": "{{actor}} ha empezado la temporada {{season}}.",
  "log.season_undone": "{{actor}} ha deshecho la temporada {{season}}, y continúa la temporada {{resumed}}.",
  "log.points_adjusted": "{{actor}} ha ajustado puntos: {{reason}}",
  "log.adjustment_removed": "{{actor}} ha retirado un ajuste: {{reason}}",
  "log.picks_imported_one": "{{actor}} ha importado un pronóstico en {{jornadas}}.",
  "log.picks_imported_other": "{{actor}} ha importado {{count}} pronósticos en {{jornadas}}.",
  "log.importedMembers_one": "Se ha creado {{count}} miembro.",
  "log.importedMembers_other": "Se han creado {{count}} miembros.",
  "log.others": "{{count}} más",
  "log.season_edited": "{{actor}} ha cambiado {{changed}} de la temporada {{season}}.",
  "log.nowPublic": "Ahora la clasificación es pública.",
  "log.nowPrivate": "Ahora la clasificación es privada.",

  "log.field.name": "el nombre",
  "log.field.type": "el tipo",
  "log.field.date": "la fecha límite",
  "log.field.matches": "los partidos",
  "log.field.isPublic": "la visibilidad",
  "log.field.minutes": "los minutos que cuentan",
  "log.field.expectedMatches": "los partidos previstos",
} satisfies Translation<typeof en>;
