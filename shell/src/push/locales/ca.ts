import common from "@quiniela/ui/locales/ca";

export default {
  ...common,
  "push.title": "Notificacions en aquest dispositiu",
  "push.offer": "Que no se t'escapi cap jornada.",
  "push.offerDetail": "Rep una notificació si et falten pronòstics, i una altra amb el teu resultat.",
  "push.accept": "Avisa'm",
  "push.decline": "No, gràcies",
  "push.done": "Notificacions activades. Les pots canviar al perfil.",
  "push.wantsMissing": "Quan em faltin pronòstics",
  "push.wantsResults": "El meu resultat de cada jornada",
  "push.install":
    "A l'iPhone o a l'iPad, primer instal·la l'aplicació: toca «Comparteix» i «Afegeix a la pantalla d'inici». Després obre-la i activa les notificacions al perfil.",
  "push.blocked": "Estan bloquejades. Permet-les per a aquest lloc a la configuració del navegador.",
  "push.failed": "No s'han canviat les notificacions.",
  "push.browserFailed":
    "Aquest navegador no ha pogut activar les notificacions. Revisa'n la configuració o prova'n un altre.",
  "error.unknown_push_service":
    "La quiniela no coneix el servei de notificacions d'aquest navegador. Prova'n un altre.",
} as const;
