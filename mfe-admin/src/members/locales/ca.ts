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
  "removal.title": "Vols donar de baixa {{name}}?",
  "removal.noPicks": "S'eliminarà el seu compte. Aquesta temporada no té cap pronòstic.",
  "removal.picks_one": "S'eliminarà el seu compte, amb {{count}} pronòstic i els punts d'aquesta temporada.",
  "removal.picks_other":
    "S'eliminarà el seu compte, amb {{count}} pronòstics i els punts d'aquesta temporada.",
  "removal.finishedSeasons": "Les temporades acabades no canvien.",
  "removal.final":
    "No es pot desfer. Per treure algú de la classificació sense que perdi els punts, fes-lo espectador.",
  "removal.submit": "Dona de baixa",
  "removal.done": "S'ha donat de baixa {{name}}.",
  "removal.failed": "No s'ha pogut donar de baixa.",
  "error.member_unclaimed":
    "Un administrador necessita correu i contrasenya. Els pot afegir al seu perfil, un cop hagi entrat amb l'enllaç.",

  "unsuitable.picture": "Treu la foto",
  "unsuitable.nickname": "Treu el sobrenom",
  "unsuitable.effect": "{{name}} ho podrà tornar a triar. A l'historial constarà que ho has tret tu.",
  "unsuitable.failed": "No s'ha pogut treure.",
} satisfies Translation<typeof en>;
