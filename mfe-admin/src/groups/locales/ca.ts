import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "groups.title": "Assigna grups",
  "groups.explanation":
    "Cada grup, com ara un departament, té la seva classificació, i una altra els compara.",
  "groups.of": "Grup: {{group}}",
  "groups.none": "Sense grup",
  "groups.all_one": "Aquest",
  "groups.all_other": "Tots ({{count}})",
  "groups.name": "Grup",
  "groups.ticked_one": "{{count}} membre marcat",
  "groups.ticked_other": "{{count}} membres marcats",
  "groups.incomplete": "Marca almenys un membre i escriu el nom del grup.",
  "groups.submit": "Posa al grup",
  "groups.takeOut": "Treu del grup",
  "groups.done_one": "{{count}} membre ja és a «{{group}}».",
  "groups.done_other": "{{count}} membres ja són a «{{group}}».",
  "groups.undone_one": "{{count}} membre ja no té grup.",
  "groups.undone_other": "{{count}} membres ja no tenen grup.",
  "groups.failed": "No s'ha canviat el grup.",
  "groups.ofInvitation": "Grup (opcional)",
  "groups.ofInvitationHint": "Qui es registri amb l'enllaç hi entrarà.",
} satisfies Translation<typeof en>;
