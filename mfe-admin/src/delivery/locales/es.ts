export default {
  "delivery.title": "Recordatorios",
  "delivery.hint":
    "Un día antes de la fecha límite, la quiniela avisa a quien tiene pronósticos pendientes. Cada uno elige en su perfil cómo recibir el aviso.",
  "delivery.noMail": "Esta quiniela no envía emails. Puede configurarlo quien administra el servidor.",
  "delivery.sending": "Enviando…",
  "delivery.lastFailure": "Último error, {{date}}:",
  "delivery.mail.test": "Enviarme un email de prueba",
  "delivery.mail.sent": "Enviado. Si no llega, mira en el correo no deseado.",
  "delivery.mail.no_address": "No tienes dirección de email. Añade una en tu perfil.",
  "delivery.mail.gone": "El servidor de correo dice que la dirección del destinatario no existe.",
  "delivery.mail.busy": "El buzón del destinatario no acepta correo por ahora.",
  "delivery.mail.unreachable": "El servidor de correo no ha respondido. Comprueba su dirección y su puerto.",
  "delivery.mail.refused":
    "El servidor de correo ha rechazado el mensaje. Comprueba que la cuenta puede enviar desde la dirección de la quiniela.",
  "delivery.mail.login": "El servidor de correo no ha aceptado el usuario y la contraseña.",
  "delivery.mail.insecure":
    "No se ha podido conectar de forma segura con el servidor de correo. Comprueba su puerto y su certificado.",
  "delivery.push.test": "Enviarme una notificación de prueba",
  "delivery.push.sent": "Enviada. Debería llegar en unos segundos.",
  "delivery.push.no_address":
    "No tienes las notificaciones activadas en ningún dispositivo. Actívalas antes en tu perfil.",
  "delivery.push.gone":
    "Tu dispositivo ya no recibe notificaciones. Desactívalas y vuelve a activarlas en tu perfil.",
  "delivery.push.busy": "El servicio de notificaciones del navegador ha pedido a la quiniela que espere.",
  "delivery.push.unreachable":
    "El servicio de notificaciones del navegador no ha respondido. Comprueba que el servidor tiene acceso a internet.",
  "delivery.push.refused":
    "El servicio de notificaciones del navegador ha rechazado el mensaje. Comprueba el reloj y la dirección pública del servidor.",
} as const;
