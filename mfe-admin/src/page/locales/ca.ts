import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "page.title": "Administració",
  "page.sections": "Seccions d'administració",
  "page.more": "Més",

  "section.now": "Ara",
  "section.jornadas": "Jornades",
  "section.import": "Importa",
  "section.teams": "Equips",
  "section.questions": "Preguntes",
  "section.members": "Membres",
  "section.season": "Temporada",
  "section.pool": "Quiniela",
  "section.widget": "Publica",
  "section.scoring": "Puntuació",
  "section.data": "Dades",
  "section.start": "Primers passos",
  "section.log": "Historial",
} satisfies Translation<typeof en>;
