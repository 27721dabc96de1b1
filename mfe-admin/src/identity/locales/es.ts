import type { Translation } from "@quiniela/ui";
import pictures from "@quiniela/ui/picture-locales/es";
import type en from "./en";

export default {
  ...pictures,

  "identity.title": "Nombre y aspecto",
  "identity.preview": "Muestra",
  "identity.name": "Nombre de la quiniela",
  "identity.accent": "Color",
  "identity.accentHint": "Todos sirven: se aclara o se oscurece donde haga falta para leer bien el texto.",
  "identity.language": "Idioma inicial",
  "identity.languageHint": "Es el primero que ve quien llega. Después, cada miembro elige el suyo.",
  "identity.browser": "El del navegador de cada cual",
  "identity.welcome": "Texto de bienvenida (opcional)",
  "identity.welcomeHint":
    "Cualquiera puede leerlo, en la página de entrada y en la vista previa del enlace en un chat. Hasta {{limit}} caracteres.",
  "identity.submit": "Guardar",
  "identity.done": "Se han guardado el nombre y el aspecto.",
  "identity.failed": "No se han podido guardar el nombre y el aspecto.",
  "error.invalid_colour": "Eso no es un color.",
  "error.text_too_long": "Este texto puede tener como máximo {{limit}} caracteres.",

  "colour.blue": "Azul",
  "colour.green": "Verde",
  "colour.teal": "Turquesa",
  "colour.purple": "Morado",
  "colour.pink": "Rosa",
  "colour.red": "Rojo",
  "colour.orange": "Naranja",
  "colour.grey": "Gris",
  "colour.other": "Otro color",

  "logo.title": "Logotipo",
  "logo.hint":
    "Una imagen de hasta 2 MB, que cualquiera puede ver. También es el icono de la aplicación instalada.",
  "logo.choose": "Elegir un logotipo",
  "logo.change": "Cambiar el logotipo",
  "logo.remove": "Quitar el logotipo",
  "logo.crop": "Encuadra el logotipo",
  "logo.save": "Guardar el logotipo",
  "logo.saved": "Logotipo guardado.",
  "logo.removed": "Se ha quitado el logotipo.",
  "logo.failed": "El logotipo no ha cambiado.",
  "error.picture_too_large": "La imagen supera los 2 MB. Prueba con una más pequeña.",

  "houseRules.title": "Normas de la casa",
  "houseRules.text": "Con tus palabras",
  "houseRules.hint":
    "La cuota, los premios, quién paga la cena. Solo las ven los miembros, al principio de la página de reglas.",
  "houseRules.submit": "Guardar las normas",
  "houseRules.done": "Normas guardadas.",
  "houseRules.failed": "No se han podido guardar las normas.",

  "payments.title": "Pagos",
  "payments.track": "Llevar la cuenta de quién ha pagado",
  "payments.hint":
    "Cada miembro solo ve su marca, en la página de reglas. Cada temporada empieza sin ninguna. Por aquí no pasa dinero.",
  "payments.count": "Han pagado: {{paid}} de {{all}}",
  "payments.onlyUnpaid": "Solo quien falta",
  "payments.who": "Quién ha pagado",
  "payments.failed": "No se ha guardado.",
} satisfies Translation<typeof en>;
