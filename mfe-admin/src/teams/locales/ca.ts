import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "teams.about":
    "Els clubs més coneguts i totes les seleccions es reconeixen pel nom. El que canviïs aquí val per a totes les temporades.",
  "teams.none": "Els equips surten aquí quan la temporada té alguna jornada.",
  "teams.search": "Cerca un equip",
  "teams.noneFound": "Cap equip no té aquest nom.",
  "teams.edit": "Edita",
  "teams.editNamed": "Edita {{team}}",
  "teams.edited": "Modificat",
  "teams.country": "Selecció",
  "teams.club": "Cap: és un club",
  "teams.shortName": "Nom curt",
  "teams.countryNameHint": "Deixa'l buit perquè cadascú vegi el nom del país en la seva llengua.",
  "teams.code": "Codi de tres lletres",
  "teams.hasColours": "Mostra els colors de l'equipació",
  "teams.firstColour": "Primer color",
  "teams.secondColour": "Segon color",
  "teams.save": "Desa l'equip",
  "teams.restore": "Desfés els meus canvis",
  "teams.done": "Equip desat.",
  "teams.failed": "No s'ha desat l'equip.",
  "error.invalid_team_code": "Un codi té com a màxim tres lletres o xifres.",
  "error.too_many_teams": "Una quiniela pot modificar com a màxim {{limit}} equips.",
} satisfies Translation<typeof en>;
