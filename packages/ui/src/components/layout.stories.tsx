import type { Meta, StoryObj } from "@storybook/react";
import { Say } from "../texts/say";
import { Card } from "./card";
import { Note, Page, Spoken, Stack, TitleRow } from "./layout";

export default {
  title: "UI/Layout",
  component: Page,
  args: {
    children: (
      <>
        <TitleRow>
          <h1>
            <Say ca="Classificació" es="Clasificación" en="Standings" />
          </h1>
          <Note>
            <Say ca="després de la Jornada 6" es="tras la Jornada 6" en="after Matchday 6" />
          </Note>
        </TitleRow>
        <Stack>
          <Spoken as="h2">
            <Say
              ca="Només per als lectors de pantalla"
              es="Solo para lectores de pantalla"
              en="For screen readers only"
            />
          </Spoken>
          <Card>
            <Say ca="Una targeta" es="Una tarjeta" en="One card" />
          </Card>
          <Card>
            <Say ca="I una altra" es="Y otra" en="And another" />
          </Card>
        </Stack>
      </>
    ),
  },
} satisfies Meta<typeof Page>;

type Story = StoryObj<typeof Page>;

export const Column: Story = {};

export const Wide: Story = { args: { isWide: true } };
