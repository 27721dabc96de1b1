import type { Translation } from "@quiniela/ui";
import pictures from "@quiniela/ui/picture-locales/ca";
import type en from "./en";

export default {
  ...pictures,

  "identity.title": "Nom i aspecte",
  "identity.preview": "Mostra",
  "identity.name": "Nom de la quiniela",
  "identity.accent": "Color",
  "identity.accentHint": "Tots serveixen: s'aclareix o s'enfosqueix allà on cal per llegir bé el text.",
  "identity.language": "Idioma inicial",
  "identity.languageHint": "És el primer que veu qui hi arriba. Després, cada membre tria el seu.",
  "identity.browser": "El del navegador de cadascú",
  "identity.welcome": "Text de benvinguda (opcional)",
  "identity.welcomeHint":
    "Tothom el pot llegir, a la pàgina d'entrada i a la previsualització de l'enllaç en un xat. Fins a {{limit}} caràcters.",
  "identity.submit": "Desa",
  "identity.done": "S'han desat el nom i l'aspecte.",
  "identity.failed": "No s'han pogut desar el nom i l'aspecte.",
  "error.invalid_colour": "Això no és un color.",
  "error.text_too_long": "Aquest text pot tenir com a màxim {{limit}} caràcters.",

  "colour.blue": "Blau",
  "colour.green": "Verd",
  "colour.teal": "Turquesa",
  "colour.purple": "Lila",
  "colour.pink": "Rosa",
  "colour.red": "Vermell",
  "colour.orange": "Taronja",
  "colour.grey": "Gris",
  "colour.other": "Un altre color",

  "logo.title": "Logotip",
  "logo.hint":
    "Una imatge de fins a 2 MB, que tothom pot veure. També és la icona de l'aplicació instal·lada.",
  "logo.choose": "Tria un logotip",
  "logo.change": "Canvia el logotip",
  "logo.remove": "Treu el logotip",
  "logo.crop": "Enquadra el logotip",
  "logo.save": "Desa el logotip",
  "logo.saved": "Logotip desat.",
  "logo.removed": "S'ha tret el logotip.",
  "logo.failed": "El logotip no ha canviat.",
  "error.picture_too_large": "La imatge passa de 2 MB. Prova-ho amb una de més petita.",

  "houseRules.title": "Normes de la casa",
  "houseRules.text": "Amb les teves paraules",
  "houseRules.hint":
    "La quota, els premis, qui paga el sopar. Només les veuen els membres, a dalt de la pàgina de regles.",
  "houseRules.submit": "Desa les normes",
  "houseRules.done": "Normes desades.",
  "houseRules.failed": "No s'han pogut desar les normes.",

  "payments.title": "Pagaments",
  "payments.track": "Porta el compte de qui ha pagat",
  "payments.hint":
    "Cada membre només veu la seva marca, a la pàgina de regles. Cada temporada comença sense cap. Per aquí no passen diners.",
  "payments.count": "Han pagat: {{paid}} de {{all}}",
  "payments.onlyUnpaid": "Només qui falta",
  "payments.who": "Qui ha pagat",
  "payments.failed": "No s'ha desat.",
} satisfies Translation<typeof en>;
