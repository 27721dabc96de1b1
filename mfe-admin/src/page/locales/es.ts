import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "page.title": "Administración",
  "page.sections": "Secciones de administración",
  "page.more": "Más",

  "section.now": "Ahora",
  "section.jornadas": "Jornadas",
  "section.import": "Importar",
  "section.teams": "Equipos",
  "section.questions": "Preguntas",
  "section.members": "Miembros",
  "section.season": "Temporada",
  "section.pool": "Quiniela",
  "section.widget": "Publicar",
  "section.scoring": "Puntuación",
  "section.data": "Datos",
  "section.start": "Primeros pasos",
  "section.log": "Historial",
} satisfies Translation<typeof en>;
