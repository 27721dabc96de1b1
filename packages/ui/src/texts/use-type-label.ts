import { useTranslator } from "./translator-context";

/** Returns a function that names a jornada's type. One that an admin made up, or that all languages share, is shown as it is. */
export function useTypeLabel(): (type: string) => string {
  const { has, translate } = useTranslator();
  return (type) => (has(`type.${type}`) ? translate(`type.${type}`) : type);
}
