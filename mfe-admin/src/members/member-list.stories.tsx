import { inApp, refusal, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import type { ComponentProps } from "react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { listMembers } from "./list-members";
import { MemberList } from "./member-list";

function pool(options: StoryHostOptions): ComponentProps<typeof MemberList> {
  const { members, me } = storyPool({ role: "admin", played: 0, ...options });
  return { members: listMembers(members, members), myId: me.id };
}

export default {
  title: "Admin/Members",
  component: MemberList,
  decorators: [inApp(TextsProvider)],
  args: pool({}),
} satisfies Meta<typeof MemberList>;

type Story = StoryObj<typeof MemberList>;

export const LongNames: Story = { args: pool({ hasLongNames: true }) };

export const ThousandPlayers: Story = {
  globals: { language: "en" },
  render: () => <MemberList {...pool({ players: 1000 })} />,
  async play({ canvas, userEvent }) {
    await expect(await canvas.findAllByRole("listitem")).toHaveLength(31);
    await userEvent.selectOptions(canvas.getByLabelText("Show"), "Admins");
    for (const box of canvas.getAllByRole("checkbox", { name: "Admin" })) await expect(box).toBeChecked();
  },
};

export const NobodyFound: Story = {
  globals: { language: "en" },
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByRole("searchbox"), "zzz");
    await expect(canvas.getByText("No member matches this search.")).toBeVisible();
  },
};

export const Refused: Story = {
  globals: { language: "en" },
  parameters: { host: { answer: () => Promise.reject(refusal("offline")) } },
  async play({ canvas, userEvent }) {
    const [viewer] = await canvas.findAllByRole("checkbox", { name: "Viewer", checked: false });
    await userEvent.click(viewer as HTMLElement);
    await expect(await canvas.findByRole("alert")).toHaveTextContent("Could not change the role.");
    await expect(viewer).not.toBeChecked();
  },
};
