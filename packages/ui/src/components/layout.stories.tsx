import type { Meta, StoryObj } from "@storybook/react";
import { Card } from "./card";
import { Note, Page, Spoken, Stack, TitleRow } from "./layout";

export default {
  title: "UI/Layout",
  component: Page,
  args: {
    children: (
      <>
        <TitleRow>
          <h1>Classificació</h1>
          <Note>després de la Jornada 6</Note>
        </TitleRow>
        <Stack>
          <Spoken as="h2">Només per als lectors de pantalla</Spoken>
          <Card>Una targeta</Card>
          <Card>I una altra</Card>
        </Stack>
      </>
    ),
  },
} satisfies Meta<typeof Page>;

type Story = StoryObj<typeof Page>;

export const Column: Story = {};

export const Wide: Story = { args: { isWide: true } };
