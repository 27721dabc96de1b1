import { type Jornada, jornadaName } from "@quiniela/domain";
import { useCallback } from "react";
import { useTranslator } from "./translator-context";

/** Returns a function that names a jornada for its reader. */
export function useJornadaName(): (jornada: Pick<Jornada, "name" | "names">) => string {
  const { language } = useTranslator();
  return useCallback((jornada) => jornadaName(jornada, language), [language]);
}
