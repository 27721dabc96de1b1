import { type Formats, formatsOf } from "./formats";
import { useTranslator } from "./translator-context";

export function useFormats(): Formats {
  return formatsOf(useTranslator().language);
}
