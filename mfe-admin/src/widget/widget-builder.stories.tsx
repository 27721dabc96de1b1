import { inApp } from "@quiniela/story-kit";
import { Callout, Page } from "@quiniela/ui";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { WidgetBuilder } from "./widget-builder";

const meta = {
  title: "Admin/Widget builder",
  component: WidgetBuilder,
  decorators: [inApp(TextsProvider)],
  args: {
    origin: "https://pool.example.com",
    players: 8,
    // The real preview is a page of the server's. What it draws is under Standings/Widget.
    preview: ({ link }) => <Callout>{link}</Callout>,
  },
  render: (args) => (
    <Page>
      <WidgetBuilder {...args} />
    </Page>
  ),
} satisfies Meta<typeof WidgetBuilder>;

export default meta;

export const ChoosingOptions: StoryObj<typeof meta> = {
  async play({ canvas, userEvent }) {
    await userEvent.selectOptions(await canvas.findByLabelText("Theme"), "Dark");
    await userEvent.selectOptions(canvas.getByLabelText("Rows"), "All");
    await expect(canvas.getByLabelText("Live table")).toHaveValue(
      '<script src="https://pool.example.com/widget.js" async></script>\n<quiniela-standings lang="en" theme="dark"></quiniela-standings>',
    );
    await expect(canvas.getByLabelText("Link")).toHaveValue(
      "https://pool.example.com/embed?lang=en&theme=dark",
    );
  },
};

export const OneGroup: StoryObj<typeof meta> = {
  parameters: { host: { groups: ["R&D", "Sales"] } },
  async play({ canvas, userEvent }) {
    await userEvent.selectOptions(await canvas.findByLabelText("Who"), "R&D");
    await expect(canvas.getByLabelText("Link")).toHaveValue(
      "https://pool.example.com/embed?lang=en&top=10&group=R%26D",
    );
  },
};

export const AtALocalAddress: StoryObj<typeof meta> = { args: { origin: "http://127.0.0.1:8090" } };
