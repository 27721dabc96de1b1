import { generateSeason } from "@quiniela/demo-data";
import { fullName } from "@quiniela/domain";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { NameSearchField, useNameSearch } from "./name-search";

const PEOPLE = generateSeason({ seed: 7, players: 40 }).members.map((member) => ({
  id: member.id,
  fullName: fullName(member),
}));

export default {
  title: "UI/Name search",
  component: NameSearchField,
  render: function Search() {
    const search = useNameSearch(PEOPLE);
    return (
      <>
        <NameSearchField search={search} />
        <ul>
          {search.found.map((person) => (
            <li key={person.id}>{person.fullName}</li>
          ))}
        </ul>
      </>
    );
  },
} satisfies Meta<typeof NameSearchField>;

type Story = StoryObj<typeof NameSearchField>;

export const Everyone: Story = {};

export const NobodyFound: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByRole("searchbox"), "zzz");
    await expect(canvas.getByRole("alert")).toHaveTextContent("Nobody has that name.");
  },
};
