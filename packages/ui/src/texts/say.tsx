// For the sample texts of stories, which belong to no app.
import type { Language } from "@quiniela/domain";
import type { ReactNode } from "react";
import { useTranslator } from "./translator-context";

export type Sample = Readonly<Record<Language, string>>;

export function useSay(): (sample: Sample) => string {
  const { language } = useTranslator();
  return (sample) => sample[language];
}

export function Say(sample: Sample): ReactNode {
  return useSay()(sample);
}
