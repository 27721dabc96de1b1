import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "members.roles":
    "Un administrador gestiona la quiniela, i juga si no és també espectador. Un espectador ho veu tot però no fa pronòstics; si torna a jugar, recupera els punts.",
  "members.search": "Cerca per nom o correu",
  "members.show": "Mostra",
  "members.everyone": "Tothom",
  "members.admins": "Administradors",
  "members.viewers": "Espectadors",
  "members.count_one": "{{count}} membre",
  "members.count_other": "{{count}} membres",
  "members.noneFound": "Cap membre no coincideix amb la cerca.",
  "members.rolesOf": "Rols: {{name}}",
  "members.admin": "Administrador",
  "members.viewer": "Espectador",
  "members.done": "{{name}}: rol desat.",
  "members.failed": "No s'ha pogut canviar el rol.",
  "members.stepDownTitle": "Vols deixar d'administrar?",
  "members.stepDownEffect":
    "Perdràs l'accés a aquesta pàgina, i només un altre administrador te'l podrà tornar.",
  "members.stepDown": "Deixa d'administrar",

  "members.accountOf": "Compte: {{name}}",
  "members.claim": "Encara no hi ha entrat",
  "members.login": "Entra amb enllaç, sense correu",
  "addMember.title": "Afegeix pel nom",
  "addMember.explanation":
    "No cal cap correu. Surt a la classificació de seguida. Envia-li un enllaç perquè jugui des del seu mòbil, o introdueix els pronòstics que t'enviï.",
  "addMember.firstName": "Nom",
  "addMember.lastName": "Cognoms (opcional)",
  "addMember.submit": "Afegeix",
  "addMember.done": "{{name}} ja és a la quiniela.",
  "addMember.failed": "No s'ha pogut afegir el membre.",
  "accessLink.claim": "Enllaç d'accés",
  "accessLink.claimEffect":
    "{{name}} obre aquest enllaç i ja pot jugar, sense correu ni contrasenya, i conserva tots els pronòstics i punts. No l'enviïs a ningú més.",
  "accessLink.login": "Enllaç nou",
  "accessLink.loginEffect":
    "Amb aquest enllaç, {{name}} torna a entrar, i es tanca la sessió als altres dispositius. No l'enviïs a ningú més. A l'historial es veurà que l'has creat tu.",
  "accessLink.password": "Enllaç de contrasenya",
  "accessLink.passwordEffect":
    "Amb aquest enllaç, {{name}} tria una contrasenya nova. No l'enviïs a ningú més. A l'historial es veurà que l'has creat tu.",
  "accessLink.make": "Crea l'enllaç",
  "accessLink.label": "Enllaç d'un sol ús",
  "accessLink.expires":
    "Serveix un sol cop (caducitat: {{date}}). No es tornarà a mostrar; si en crees un altre, aquest s'anul·la.",
  "accessLink.done": "Fet",
  "accessLink.failed": "No s'ha pogut crear l'enllaç.",
  "removal.submit": "Dona de baixa",
  "merge.title": "Fusiona {{name}}",
  "merge.other": "És la mateixa persona que",
  "merge.narrow": "Hi ha més membres. Continua escrivint el nom.",
  "merge.byName": "Alta només amb el nom",
  "merge.byLink": "Entra amb un enllaç",
  "merge.kept": "Conserva el nom i el compte de",
  "merge.picks_one": "{{into}} rep {{count}} pronòstic.",
  "merge.picks_other": "{{into}} rep {{count}} pronòstics.",
  "merge.answers_one": "També {{count}} resposta.",
  "merge.answers_other": "També {{count}} respostes.",
  "merge.sharedPicks_one":
    "Hi ha {{count}} partit amb dos pronòstics. El propi preval sobre el que hagi introduït un administrador. Si tots dos són propis, val l'últim.",
  "merge.sharedPicks_other":
    "Hi ha {{count}} partits amb dos pronòstics. El propi preval sobre el que hagi introduït un administrador. Si tots dos són propis, val l'últim.",
  "merge.sharedAnswers_one": "Hi ha {{count}} pregunta amb dues respostes. Val l'última.",
  "merge.sharedAnswers_other": "Hi ha {{count}} preguntes amb dues respostes. Val l'última.",
  "merge.rest":
    "També hi passen els ajustos i els pagaments i, si no en té, el grup, el sobrenom i la foto. Les temporades acabades no canvien.",
  "merge.final": "«{{from}}» surt de la llista, i s'hi queda «{{into}}». No es pot desfer.",
  "merge.submit": "Fusiona",
  "merge.done": "Ara són un sol membre.",
  "merge.failed": "No s'han pogut fusionar.",
  "error.merge_loses_account": "S'ha de conservar el compte amb què entra.",
  "error.own_merge":
    "Ho ha de fusionar amb el teu compte un altre administrador: té pronòstics o respostes encara ocults, o introduïts per un administrador.",
  "error.member_unclaimed":
    "Un administrador necessita correu i contrasenya. Els pot afegir al seu perfil, un cop hagi entrat amb l'enllaç.",

  "unsuitable.picture": "Treu la foto",
  "unsuitable.nickname": "Treu el sobrenom",
  "unsuitable.effect": "{{name}} ho podrà tornar a triar. A l'historial constarà que ho has tret tu.",
  "unsuitable.failed": "No s'ha pogut treure.",
} satisfies Translation<typeof en>;
