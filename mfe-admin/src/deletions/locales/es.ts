import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "undo.undo": "Deshacer",
  "undo.restore": "Recuperar",
  "undo.until": "Se guarda hasta el {{date}}",
  "undo.jornada.list": "Eliminadas hace poco",
  "undo.jornada.deleted": "Se ha eliminado «{{name}}».",
  "undo.jornada.notDeleted": "No se ha podido eliminar la jornada.",
  "undo.jornada.restored": "Se ha recuperado «{{name}}», con sus pronósticos.",
  "undo.member.list": "Bajas recientes",
  "undo.member.deleted": "Has dado de baja a {{name}}.",
  "undo.member.notDeleted": "No se ha podido dar de baja.",
  "undo.member.restored": "{{name}} vuelve a estar en la quiniela. Quizá tenga que iniciar sesión de nuevo.",
  "undo.failed": "No se ha podido recuperar.",
  "undo.name_taken": "Ahora hay otra jornada con ese nombre. Primero cámbiale el nombre o elimínala.",
  "undo.email_taken":
    "Ahora otro miembro tiene ese email. Primero debe cambiarlo, o tienes que darle de baja.",
  "undo.nickname_taken": "Ahora otro miembro tiene ese apodo. Quítaselo antes.",
  "undo.season_finished": "La temporada ya ha terminado, y su clasificación no puede cambiar.",
  "error.nothing_to_undo": "Ya se había recuperado, o ya no se guarda.",
  "error.type_gone": "La temporada ya no tiene el tipo de jornada «{{type}}». Vuelve a añadirlo antes.",
  "error.game_changed":
    "Los pronósticos son de antes de cambiar el 1X2 o los comodines de la temporada. Deshaz antes ese cambio.",
} satisfies Translation<typeof en>;
