import type { Language } from "@quiniela/domain";
import type { WidgetProblem } from "@quiniela/site";

/** The widget is too small for a translator, and these texts need none. */
export const widgetTexts: Readonly<
  Record<Language, Record<WidgetProblem | "loading" | "stale" | "up" | "down", string>>
> = {
  ca: {
    loading: "S'està carregant…",
    up: "puja",
    down: "baixa",
    private: "Aquesta classificació és privada.",
    unreachable: "No hi ha connexió amb la quiniela. Ho tornarem a provar.",
    stale: "No hi ha connexió amb la quiniela. Pot ser que la classificació no estigui al dia.",
    lang: "«lang» ha de ser ca, es o en.",
    theme: "«theme» ha de ser auto, light o dark.",
    top: "«top» ha de ser un nombre enter a partir d'1.",
    season: "«season» no és l'identificador de cap temporada d'aquesta quiniela.",
    by: "«by» només pot ser group.",
    from: "«from» no és l'identificador de cap jornada d'aquesta temporada.",
    to: "«to» no és l'identificador de cap jornada d'aquesta temporada.",
  },
  es: {
    loading: "Cargando…",
    up: "sube",
    down: "baja",
    private: "Esta clasificación es privada.",
    unreachable: "No hay conexión con la quiniela. Volveremos a intentarlo.",
    stale: "No hay conexión con la quiniela. Puede que la clasificación no esté al día.",
    lang: "«lang» debe ser ca, es o en.",
    theme: "«theme» debe ser auto, light o dark.",
    top: "«top» debe ser un número entero a partir de 1.",
    season: "«season» no es el identificador de ninguna temporada de esta quiniela.",
    by: "«by» solo puede ser group.",
    from: "«from» no es el identificador de ninguna jornada de esta temporada.",
    to: "«to» no es el identificador de ninguna jornada de esta temporada.",
  },
  en: {
    loading: "Loading…",
    up: "up",
    down: "down",
    private: "These standings are private.",
    unreachable: "The pool cannot be reached. Trying again.",
    stale: "The pool cannot be reached. These standings may be out of date.",
    lang: "“lang” must be ca, es or en.",
    theme: "“theme” must be auto, light or dark.",
    top: "“top” must be a whole number from 1.",
    season: "“season” is not the id of any season of this pool.",
    by: "“by” can only be group.",
    from: "“from” is not the id of any matchday of this season.",
    to: "“to” is not the id of any matchday of this season.",
  },
};
