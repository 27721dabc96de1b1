import common from "@quiniela/ui/locales/es";

export default {
  ...common,
  "push.title": "Notificaciones en este dispositivo",
  "push.offer": "Que no se te pase ninguna jornada.",
  "push.offerDetail": "Recibe una notificación si te faltan pronósticos, y otra con tu resultado.",
  "push.accept": "Avisarme",
  "push.decline": "No, gracias",
  "push.done": "Notificaciones activadas. Puedes cambiarlas en tu perfil.",
  "push.wantsMissing": "Cuando me falten pronósticos",
  "push.wantsResults": "Mi resultado de cada jornada",
  "push.install":
    "En el iPhone o el iPad, instala primero la aplicación: toca «Compartir» y «Añadir a pantalla de inicio». Después ábrela y activa las notificaciones en tu perfil.",
  "push.blocked": "Están bloqueadas. Permítelas para este sitio en los ajustes del navegador.",
  "push.failed": "No se han cambiado las notificaciones.",
  "push.browserFailed":
    "Este navegador no ha podido activar las notificaciones. Revisa sus ajustes o prueba con otro.",
  "error.unknown_push_service":
    "La quiniela no conoce el servicio de notificaciones de este navegador. Prueba con otro.",
} as const;
