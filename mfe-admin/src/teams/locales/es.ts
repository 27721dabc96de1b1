import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "teams.about":
    "Los clubes más conocidos y todas las selecciones se reconocen por el nombre. Lo que cambies aquí vale para todas las temporadas.",
  "teams.none": "Los equipos aparecen aquí cuando la temporada tiene alguna jornada.",
  "teams.search": "Buscar un equipo",
  "teams.noneFound": "Ningún equipo tiene ese nombre.",
  "teams.edit": "Editar",
  "teams.editNamed": "Editar {{team}}",
  "teams.edited": "Modificado",
  "teams.country": "Selección",
  "teams.club": "Ninguna: es un club",
  "teams.shortName": "Nombre corto",
  "teams.countryNameHint": "Déjalo vacío para que cada cual vea el nombre del país en su idioma.",
  "teams.code": "Código de tres letras",
  "teams.hasColours": "Mostrar los colores de la equipación",
  "teams.firstColour": "Primer color",
  "teams.secondColour": "Segundo color",
  "teams.save": "Guardar el equipo",
  "teams.restore": "Deshacer mis cambios",
  "teams.done": "Equipo guardado.",
  "teams.failed": "No se ha guardado el equipo.",
  "error.invalid_team_code": "Un código tiene como máximo tres letras o cifras.",
  "error.too_many_teams": "Una quiniela puede modificar como máximo {{limit}} equipos.",
} satisfies Translation<typeof en>;
