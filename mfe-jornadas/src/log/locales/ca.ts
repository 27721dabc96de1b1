import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "log.empty": "Encara no ha passat res. Aquí sortirà cada canvi que faci un administrador.",
  "log.older": "Mostra entrades anteriors",
  "log.server": "El servidor",
  "log.unknown": "{{actor}} ha fet un canvi.",

  "log.jornada_created": "{{actor}} ha creat «{{jornada}}».",
  "log.jornada_closed": "{{actor}} ha tancat «{{jornada}}».",
  "log.jornada_reopened": "{{actor}} ha reobert «{{jornada}}», quan els pronòstics ja havien estat visibles.",
  "log.jornada_deleted": "{{actor}} ha eliminat «{{jornada}}».",
  "log.jornada_edited": "{{actor}} ha canviat {{changed}} de «{{jornada}}».",
  "log.removedPicks_one": "S'ha eliminat {{count}} pronòstic.",
  "log.removedPicks_other": "S'han eliminat {{count}} pronòstics.",

  "log.results_entered_one": "{{actor}} ha introduït un resultat de «{{jornada}}».",
  "log.results_entered_other": "{{actor}} ha introduït {{count}} resultats de «{{jornada}}».",
  "log.results_changed_one": "{{actor}} ha canviat un resultat de «{{jornada}}».",
  "log.results_changed_other": "{{actor}} ha canviat {{count}} resultats de «{{jornada}}».",
  "log.corrected": "{{match}}: {{to}} (abans, {{from}})",
  "log.cleared": "{{match}}: esborrat (abans, {{from}})",

  "log.fixtures_imported": "{{actor}} ha importat partits i resultats.",
  "log.imported.created": "Afegides: {{jornadas}}",
  "log.imported.changed": "Actualitzades: {{jornadas}}",

  "log.role.player": "{{actor}} ha donat a {{member}} el rol de jugador.",
  "log.role.viewer": "{{actor}} ha donat a {{member}} el rol d'espectador.",
  "log.role.admin": "{{actor}} ha donat a {{member}} els rols d'administrador i jugador.",
  "log.role.viewingAdmin": "{{actor}} ha donat a {{member}} els rols d'administrador i espectador.",
  "log.member_added": "{{actor}} ha donat d'alta {{member}}.",
  "log.member_claimed": "{{actor}} ha ocupat la plaça reservada a {{member}}.",
  "log.admin_renamed": "{{actor}} ha canviat el seu nom a {{member}}.",
  "log.claim_link_made": "{{actor}} ha creat un enllaç perquè {{member}} ocupi la seva plaça.",
  "log.password_link_made": "{{actor}} ha creat un enllaç perquè {{member}} canviï la contrasenya.",
  "log.password_link_used": "S'ha fet servir un enllaç per canviar la contrasenya a {{member}}.",
  "log.registration_opened": "{{actor}} ha obert el registre a tothom.",
  "log.registration_closed": "{{actor}} ha limitat el registre a qui tingui invitació.",
  "log.invitation_created": "{{actor}} ha creat la invitació «{{invitation}}».",
  "log.invitation_withdrawn": "{{actor}} ha retirat la invitació «{{invitation}}».",
  "log.picks_entered_one": "{{actor}} ha introduït un pronòstic per a {{member}} a «{{jornada}}».",
  "log.picks_entered_other": "{{actor}} ha introduït {{count}} pronòstics per a {{member}} a «{{jornada}}».",
  "log.afterClosing": "La jornada ja estava tancada.",
  "log.member_removed": "{{actor}} ha donat de baixa {{member}}.",

  "log.ruleset_changed":
    "{{actor}} ha canviat les regles de puntuació de la temporada {{season}} a «{{ruleset}}», versió {{version}}.",
  "log.season_created": "{{actor}} ha començat la temporada {{season}}.",
  "log.season_undone": "{{actor}} ha desfet la temporada {{season}}, i continua la temporada {{resumed}}.",
  "log.points_adjusted": "{{actor}} ha ajustat punts: {{reason}}",
  "log.adjustment_removed": "{{actor}} ha retirat un ajust: {{reason}}",
  "log.picks_imported_one": "{{actor}} ha importat un pronòstic a {{jornadas}}.",
  "log.picks_imported_other": "{{actor}} ha importat {{count}} pronòstics a {{jornadas}}.",
  "log.importedMembers_one": "S'ha creat {{count}} membre.",
  "log.importedMembers_other": "S'han creat {{count}} membres.",
  "log.others": "{{count}} més",
  "log.season_edited": "{{actor}} ha canviat {{changed}} de la temporada {{season}}.",

  "log.field.name": "el nom",
  "log.field.type": "el tipus",
  "log.field.date": "la data límit",
  "log.field.matches": "els partits",
  "log.field.isPublic": "la visibilitat",
  "log.field.minutes": "els minuts que compten",
  "log.field.expectedMatches": "els partits previstos",
} satisfies Translation<typeof en>;
