import type { Language } from "@quiniela/domain";
import type { Meta, StoryObj } from "@storybook/react";
import { type ReactNode, useState } from "react";
import { expect, fn } from "storybook/test";
import { Button } from "./components/button";
import { createTexts } from "./create-texts";
import en from "./locales/en";

// Each has a language switch of its own.
export default { title: "UI/Texts", tags: ["same-in-any-language"] } satisfies Meta;

/** Texts whose Spanish fails to download the first time. */
function patchyTexts() {
  const english = () => Promise.resolve({ default: { ...en, greeting: "Hello" } });
  const spanish = fn(() => Promise.resolve({ default: { ...en, greeting: "Hola" } }));
  spanish.mockRejectedValueOnce(new Error("There is no connection."));
  const { TextsProvider, useT } = createTexts({ ca: english, en: english, es: spanish });
  return { TextsProvider, Greeting: () => <p>{useT()("greeting")}</p> };
}

function Switchable({ first }: { readonly first: Language }): ReactNode {
  const [{ TextsProvider, Greeting }] = useState(patchyTexts);
  const [language, setLanguage] = useState(first);
  return (
    <>
      <Button onClick={() => setLanguage("es")}>Español</Button>
      <TextsProvider language={language}>
        <Greeting />
      </TextsProvider>
    </>
  );
}

export const AFailedSwitchKeepsTheLastLanguage: StoryObj = {
  render: () => <Switchable first="en" />,
  async play({ canvas, userEvent }) {
    await canvas.findByText("Hello");
    await userEvent.click(canvas.getByRole("button", { name: "Español" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("could not be downloaded");
    await expect(canvas.getByText("Hello")).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Try again" }));
    await expect(await canvas.findByText("Hola")).toBeVisible();
    await expect(canvas.queryByRole("alert")).toBeNull();
  },
};

export const APartWithNoTextsSparesThePage: StoryObj = {
  render: () => <Switchable first="es" />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Try again" }));
    await expect(await canvas.findByText("Hola")).toBeVisible();
  },
};
