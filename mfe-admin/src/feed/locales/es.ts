import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "feed.title": "Resultados automáticos",
  "feed.why": "Con un token gratuito de football-data.org, los partidos y los resultados llegan solos.",
  "feed.delayed":
    "Con el plan gratuito los marcadores llegan con retraso. Para tener los goles en directo hace falta un plan de pago, o que los introduzcas tú.",
  "feed.credit": "Datos de fútbol proporcionados por la API de Football-Data.org",
  "feed.newSeason": "El token está guardado, pero esta temporada aún no sigue ninguna competición.",
  "feed.following": "Esta temporada sigue la competición {{competition}} {{year}} de football-data.org.",
  "feed.syncedAt": "Última sincronización: {{when}}",
  "feed.neverSynced": "Aún no se ha sincronizado.",
  "feed.nextAt": "Próxima: {{when}}",
  "feed.lastFailed": "El último intento ha fallado.",
  "feed.setUp": "Configurar",
  "feed.settings": "Configuración",
  "feed.syncNow": "Sincronizar ahora",

  "feed.token": "Token de football-data.org",
  "feed.tokenHint":
    "Lo recibirás al registrarte en football-data.org. Se queda en el servidor y no se vuelve a mostrar.",
  "feed.tokenKept": "Déjalo vacío para conservar el que hay guardado.",
  "feed.competition": "Código de la competición",
  "feed.competitionHint": "CL es la Liga de Campeones; PD, La Liga, y WC, el Mundial.",
  "feed.year": "Año en que empieza la temporada",
  "feed.yearHint": "2026 para la 2026-27.",
  "feed.save": "Guardar y sincronizar",
  "feed.disconnect": "Olvidar el token",

  "feed.noticeFailed": "La última sincronización con football-data.org ha fallado.",
  "feed.noticeScores_one": "Tienes {{count}} resultado por confirmar.",
  "feed.noticeScores_other": "Tienes {{count}} resultados por confirmar.",

  "feed.confirm": "Confirmar",
  "feed.names_one":
    "Hay {{count}} nombre de equipo nuevo en esta temporada. No se añadirá ningún partido hasta que digas qué equipo es.",
  "feed.names_other":
    "Hay {{count}} nombres de equipo nuevos en esta temporada. No se añadirá ningún partido hasta que digas qué equipos son.",
  "feed.leftOut_one":
    "{{count}} partido de football-data.org no está en esta temporada: se ha eliminado o tienes que revisarlo.",
  "feed.leftOut_other":
    "{{count}} partidos de football-data.org no están en esta temporada: se han eliminado o tienes que revisarlos.",
  "feed.otherSeason":
    "Los partidos de football-data.org parecen de otra temporada, así que no se sincroniza ninguno. Comprueba el año.",
  "feed.review": "Revisar",

  "error.invalid_token": "Pega solo el token, sin espacios dentro.",
  "error.invalid_competition": "Escribe un código de 2 a 6 letras o cifras, como CL.",
  "error.invalid_year": "Escribe un año de cuatro cifras.",
  "error.sync_too_soon":
    "football-data.org limita las consultas. Vuelve a intentarlo dentro de {{seconds}} s.",
  "error.feed_bad_token": "football-data.org no acepta el token. Vuelve a pegarlo en la configuración.",
  "error.feed_not_in_plan": "Tu plan de football-data.org no incluye esa competición o temporada.",
  "error.feed_unknown_source":
    "football-data.org no conoce esa competición o temporada. Revisa el código y el año.",
  "error.feed_no_matches": "football-data.org aún no tiene ningún partido de esa temporada.",
  "error.feed_rate_limited":
    "El token se ha usado demasiadas veces. El servidor espera y vuelve a intentarlo.",
  "error.feed_provider_fault": "football-data.org tiene un problema. El servidor volverá a intentarlo.",
  "error.feed_unreachable": "football-data.org no ha respondido. El servidor volverá a intentarlo.",
  "error.feed_redirected":
    "football-data.org ha indicado otra dirección. El token no se envía a ningún otro sitio, así que el servidor no ha ido.",
  "error.feed_too_large": "La respuesta de football-data.org pasaba de 5 MB y no se ha leído.",
  "error.feed_unreadable":
    "No se ha podido leer la respuesta de football-data.org. El servidor volverá a intentarlo.",
} satisfies Translation<typeof en>;
