import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "adjust.title": "Ajustes de puntos",
  "adjust.hint":
    "Incorpora los totales de una temporada empezada en otro sitio, o da o quita puntos. Lo ven todos los miembros.",
  "adjust.open": "Ajustar puntos",
  "adjust.reason": "Motivo",
  "adjust.reasonHint": "Por ejemplo: totales hasta diciembre.",
  "adjust.noReason": "Escribe un motivo.",
  "adjust.longReason": "Acorta el motivo.",
  "adjust.paste": "Pega una tabla (opcional)",
  "adjust.pasteHint": "Un nombre y sus puntos en cada línea.",
  "adjust.unread": "Quedan fuera, porque no son el nombre de un solo jugador y un número: {{lines}}",
  "adjust.points": "Puntos que se suman. Con el signo menos, se restan.",
  "adjust.submit_one": "Aplicar a {{count}} jugador",
  "adjust.submit_other": "Aplicar a {{count}} jugadores",
  "adjust.done": "Puntos ajustados.",
  "adjust.failed": "No se han podido ajustar los puntos.",
  "adjust.remove": "Retirar «{{reason}}»",
  "adjust.removeEffects": "Estos puntos dejan de contar. Queda constancia en el historial.",
  "adjust.removeSubmit": "Retirar",
  "adjust.removeFailed": "No se ha podido retirar el ajuste.",

  "error.adjustment_empty": "Escribe los puntos de al menos un jugador.",
  "error.invalid_points": "Escribe un número entero, hasta {{limit}}.",
  "error.unknown_player": "Uno de ellos ya no juega en la quiniela.",
  "error.too_many_adjustments": "Una temporada puede tener {{limit}} ajustes como máximo.",
} satisfies Translation<typeof en>;
