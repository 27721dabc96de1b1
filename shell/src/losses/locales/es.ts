import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  late_one: "Se ha cerrado sin lo que habías elegido aquí, que no cuenta: {{choices}}.",
  late_other: "Estos {{count}} se han cerrado sin lo que habías elegido aquí, que no cuenta: {{choices}}.",
  overruled_one: "Vale lo que elegiste después en otro dispositivo, y se ha descartado esto: {{choices}}.",
  overruled_other:
    "Vale lo que elegiste después en otro dispositivo, y se han descartado estos {{count}}: {{choices}}.",
  gone_one: "Esto ya no está en juego, y no se ha guardado: {{choices}}.",
  gone_other: "Estos {{count}} ya no están en juego, y no se han guardado: {{choices}}.",
  removal: "sin pronóstico",
  noAnswer: "sin respuesta",
  joker: "comodín",
  noJoker: "quitar el comodín",
  dismiss: "Cerrar el aviso",
} satisfies Translation<typeof en>;
