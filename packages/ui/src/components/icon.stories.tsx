import type { Meta, StoryObj } from "@storybook/react";
import { Icon } from "./icon";
import * as icons from "./icons";
import { Note } from "./layout";

export default {
  title: "UI/Icon",
  component: Icon,
  tags: ["same-in-any-language"],
} satisfies Meta<typeof Icon>;

type Story = StoryObj<typeof Icon>;

export const EveryIcon: Story = {
  render: () => (
    <ul style={{ display: "grid", gridTemplateColumns: "repeat(auto-fill, 6rem)", gap: "var(--space-4)" }}>
      {Object.entries(icons).map(([name, path]) => (
        <li key={name}>
          <Icon path={path} size={28} />
          <Note>{name}</Note>
        </li>
      ))}
    </ul>
  ),
};
