import type { Country, Teams } from "@quiniela/domain";
import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { TeamList } from "./team-list";

const country: Country = {
  code: "WIS",
  flag: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' style='background:teal'/>",
  names: { ca: "Illes de Ponent", es: "Islas de Poniente", en: "West Isles" },
};

const teams: Teams = {
  "Club Atlético de Sierrablanca": {
    shortName: "Sierrablanca",
    code: "SIE",
    colours: ["#d8202c", "#ffffff"],
  },
  "Unió Esportiva Port de Llum": {},
  "West Isles": { country },
};

export default {
  title: "Admin/Teams",
  component: TeamList,
  decorators: [inApp(TextsProvider)],
  args: { teams, edited: ["Club Atlético de Sierrablanca"], countries: [country] },
  parameters: { host: { teams } },
} satisfies Meta<typeof TeamList>;

type Story = StoryObj<typeof TeamList>;

export const Default: Story = {};
export const NoTeams: Story = { args: { teams: {} } };

export const BadCode: Story = {
  globals: { viewport: { value: "narrow" } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Edit Sierrablanca" }));
    await userEvent.type(canvas.getByLabelText("Three-letter code"), "R{Enter}");
    await expect(await canvas.findByText("A code has at most three letters or digits.")).toBeVisible();
  },
};
