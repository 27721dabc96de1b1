export default {
  "delivery.title": "Recordatoris",
  "delivery.hint":
    "Un dia abans de la data límit, la quiniela avisa qui té pronòstics pendents. Cadascú tria al seu perfil com vol rebre l'avís.",
  "delivery.noMail": "Aquesta quiniela no envia correus. Ho pot configurar qui administra el servidor.",
  "delivery.sending": "S'està enviant…",
  "delivery.lastFailure": "Últim error, {{date}}:",
  "delivery.mail.test": "Envia'm un correu de prova",
  "delivery.mail.sent": "Enviat. Si no arriba, mira al correu brossa.",
  "delivery.mail.no_address": "No tens cap adreça de correu. Afegeix-ne una al perfil.",
  "delivery.mail.gone": "El servidor de correu diu que l'adreça del destinatari no existeix.",
  "delivery.mail.busy": "La bústia del destinatari no accepta correu de moment.",
  "delivery.mail.unreachable": "El servidor de correu no ha respost. Comprova'n l'adreça i el port.",
  "delivery.mail.refused":
    "El servidor de correu ha rebutjat el missatge. Comprova que el compte pot enviar des de l'adreça de la quiniela.",
  "delivery.mail.login": "El servidor de correu no ha acceptat l'usuari i la contrasenya.",
  "delivery.mail.insecure":
    "No s'ha pogut connectar de manera segura amb el servidor de correu. Comprova'n el port i el certificat.",
  "delivery.push.test": "Envia'm una notificació de prova",
  "delivery.push.sent": "Enviada. Hauria d'arribar en uns segons.",
  "delivery.push.no_address":
    "No tens les notificacions activades en cap dispositiu. Activa-les abans al perfil.",
  "delivery.push.gone":
    "El teu dispositiu ja no rep notificacions. Desactiva-les i torna-les a activar al perfil.",
  "delivery.push.busy": "El servei de notificacions del navegador ha demanat a la quiniela que s'esperi.",
  "delivery.push.unreachable":
    "El servei de notificacions del navegador no ha respost. Comprova que el servidor té accés a internet.",
  "delivery.push.refused":
    "El servei de notificacions del navegador ha rebutjat el missatge. Comprova el rellotge i l'adreça pública del servidor.",
} as const;
