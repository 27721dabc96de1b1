import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "nav.label": "Seccions",
  "nav.rules": "Regles",
  "nav.profile": "Perfil",
  "nav.more": "Més",

  "frame.welcome": "Hola, {{name}}",
  "frame.signOut": "Tanca la sessió",
  "frame.signOutOffline":
    "No hi ha connexió. Si tanques la sessió ara, perdràs els pronòstics que no s'hagin enviat.",
  "frame.signOutUnsent":
    "Alguns dels teus pronòstics o canvis encara no s'han desat. Si tanques la sessió ara, els pots perdre.",
  "frame.signOutNoPassword":
    "No tens contrasenya: per tornar a entrar hauràs de demanar un enllaç nou. Abans en pots afegir una al teu perfil.",
  "frame.polling":
    "Les novetats no arriben en directe i es veuen uns segons més tard. Pots continuar desant pronòstics.",
  "frame.account": "El teu compte",
  "frame.skip": "Salta al contingut",
  "frame.notices": "Avisos",
  "frame.rulesChanged": "Les regles de puntuació han canviat, i ara valen per a tota la temporada.",
  "frame.seeRules": "Mira les regles",
  "frame.offline": "Sense connexió. Pot ser que el que veus no estigui al dia; s'actualitzarà tot sol.",
  "seasons.label": "Temporada",
  "seasons.current": "{{name}} (actual)",
  "seasons.finished": "Temporada acabada",
  "seasons.unknown": "La temporada que demana aquesta adreça no existeix. Aquesta és l'actual, {{name}}.",
  "seasons.back": "Torna a l'actual",
  "page.notFound": "No s'ha trobat la pàgina",
  "page.notFoundHint": "En aquesta adreça no hi ha res.",
  "page.adminsOnly": "Només els administradors poden obrir aquesta pàgina.",

  "remote.timeout": "Aquesta part triga massa a arribar.",
  "remote.invalid":
    "Aquesta part no està ben instal·lada. Si continua passant, avisa qui organitza la quiniela.",
  "remote.incompatible":
    "Aquesta part és per a una altra versió de Quiniela. Si continua passant, avisa qui organitza la quiniela.",
  "remote.lacks": "«{{remote}}» necessita el que aquesta versió no té: {{needs}}.",
  "remote.crashed": "Aquesta part ha deixat de funcionar.",

  "field.firstName": "Nom",
  "field.lastName": "Cognoms",
  "field.email": "Correu electrònic",
  "field.password": "Contrasenya",
  "field.language": "Idioma",

  "entrance.tagline": "Encerta els resultats i puja a la classificació.",
  "entrance.toRegister": "Encara no tens compte? Registra't",
  "entrance.toSignIn": "Ja tens compte? Inicia la sessió",
  "signIn.title": "Inicia la sessió",
  "signIn.submit": "Entra",
  "signIn.forgot": "Has oblidat la contrasenya?",
  "signIn.withCode": "Tinc un codi",
  "register.title": "Apunta't a la quiniela",
  "register.done": "Registre completat. Ja has iniciat la sessió.",
  "setup.welcome":
    "Amb aquest enllaç organitzaràs la quiniela. Registra't, o inicia la sessió si ja tens compte.",
  "setup.done": "Ara organitzes la quiniela.",

  "error.credentials_required": "Escriu el correu i la contrasenya.",
  "error.wrong_credentials": "Correu o contrasenya incorrectes.",
  "error.too_many_passwords": "Massa intents. Espera deu minuts, o entra amb un codi.",
  "error.setup_link_invalid":
    "Aquest enllaç ja s'ha fet servir o ha caducat. Mentre ningú no organitzi la quiniela, el servidor en mostra un de nou cada cop que s'engega.",
} satisfies Translation<typeof en>;
