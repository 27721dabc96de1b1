import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  late_one: "S'ha tancat sense el que havies triat aquí, que no compta: {{choices}}.",
  late_other: "Aquests {{count}} s'han tancat sense el que havies triat aquí, que no compta: {{choices}}.",
  overruled_one: "Val el que has triat després en un altre dispositiu, i s'ha descartat això: {{choices}}.",
  overruled_other:
    "Val el que has triat després en un altre dispositiu, i s'han descartat aquests {{count}}: {{choices}}.",
  gone_one: "Això ja no està en joc, i no s'ha desat: {{choices}}.",
  gone_other: "Aquests {{count}} ja no estan en joc, i no s'han desat: {{choices}}.",
  removal: "sense pronòstic",
  noAnswer: "sense resposta",
  joker: "comodí",
  noJoker: "treure el comodí",
  dismiss: "Tanca l'avís",
} satisfies Translation<typeof en>;
