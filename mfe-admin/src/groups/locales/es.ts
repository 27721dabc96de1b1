import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "groups.title": "Asignar grupos",
  "groups.explanation": "Cada grupo, como un departamento, tiene su clasificación, y otra los compara.",
  "groups.of": "Grupo: {{group}}",
  "groups.none": "Sin grupo",
  "groups.all_one": "Este",
  "groups.all_other": "Todos ({{count}})",
  "groups.name": "Grupo",
  "groups.ticked_one": "{{count}} miembro marcado",
  "groups.ticked_other": "{{count}} miembros marcados",
  "groups.incomplete": "Marca al menos un miembro y escribe el nombre del grupo.",
  "groups.submit": "Poner en el grupo",
  "groups.takeOut": "Sacar del grupo",
  "groups.done_one": "{{count}} miembro ya está en «{{group}}».",
  "groups.done_other": "{{count}} miembros ya están en «{{group}}».",
  "groups.undone_one": "{{count}} miembro ya no tiene grupo.",
  "groups.undone_other": "{{count}} miembros ya no tienen grupo.",
  "groups.failed": "No se ha cambiado el grupo.",
  "groups.ofInvitation": "Grupo (opcional)",
  "groups.ofInvitationHint": "Quien se registre con el enlace entrará en él.",
} satisfies Translation<typeof en>;
