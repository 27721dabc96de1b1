import { inApp, refusal, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import type { ComponentProps } from "react";
import { expect, within } from "storybook/test";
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
  render: () => <MemberList {...pool({ players: 1000 })} />,
  async play({ canvas, userEvent }) {
    await expect(await canvas.findAllByRole("listitem")).toHaveLength(31);
    await userEvent.selectOptions(canvas.getByLabelText("Show"), "Admins");
    for (const box of canvas.getAllByRole("checkbox", { name: "Admin" })) await expect(box).toBeChecked();
  },
};

export const SettingGroups: Story = {
  args: pool({ groups: ["Vendes", "Taller"] }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Set groups" }));
    const dialog = within(await canvas.findByRole("dialog"));
    await userEvent.selectOptions(dialog.getByLabelText("Show"), "Taller");
    await userEvent.click(dialog.getByRole("checkbox", { name: "All 4" }));
    await userEvent.type(dialog.getByLabelText("Group"), "Magatzem");
    await userEvent.click(dialog.getByRole("button", { name: "Put in the group" }));
    await expect(await dialog.findByText("4 members are now in “Magatzem”.")).toBeVisible();
  },
};

export const NobodyFound: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByRole("searchbox"), "zzz");
    await expect(canvas.getByText("No member matches this search.")).toBeVisible();
  },
};

export const Refused: Story = {
  parameters: { host: { answer: () => Promise.reject(refusal("offline")) } },
  async play({ canvas, userEvent }) {
    const [viewer] = await canvas.findAllByRole("checkbox", { name: "Viewer", checked: false });
    await userEvent.click(viewer as HTMLElement);
    await expect(await canvas.findByRole("alert")).toHaveTextContent("Could not change the role.");
    await expect(viewer).not.toBeChecked();
  },
};

function opening(action: string, says: RegExp, reply?: object): Story {
  const { members, myId } = pool({});
  const unclaimed = members.map((member, index) =>
    index === 1 ? { ...member, email: "", link: "claim" as const } : member,
  );
  return {
    args: { members: unclaimed, myId },
    parameters: { host: { answer: () => reply } },
    async play({ canvas, userEvent }) {
      await userEvent.click((await canvas.findAllByRole("button", { name: action }))[0] as HTMLElement);
      const make = canvas.queryByRole("button", { name: "Make the link" });
      if (make) await userEvent.click(make);
      await expect(await canvas.findByText(says)).toBeVisible();
    },
  };
}

const LINK = {
  url: "https://pool.example.com/access#k3Jd8sLq0PzX7vBn2MwYt5RcHa9FgE1u",
  expires: "2027-01-19T20:00:00Z",
};

export const AddingByName = opening("Add by name", /needs no email/);

export const ClaimLink = opening("Link to join", /works once, until 19 Jan/, LINK);

export const PasswordLink = opening("Password link", /works once, until 19 Jan/, LINK);

export const Merging: Story = {
  parameters: {
    host: { answer: () => ({ picks: { moved: 36, shared: 2 }, answers: { moved: 1, shared: 1 } }) },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole("button", { name: /^Merge/ }))[0] as HTMLElement);
    const dialog = within(await canvas.findByRole("dialog"));
    await userEvent.clear(dialog.getByRole("searchbox"));
    await userEvent.click(dialog.getAllByRole("radio")[0] as HTMLElement);
    await expect(await dialog.findByText(/ 36 /)).toBeVisible();
  },
};
