import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn, waitFor } from "storybook/test";
import { Avatar } from "./avatar";

const FACE = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><path fill='teal' d='M0 0h8v8H0z'/><circle cx='4' cy='3' r='2' fill='wheat'/><circle cx='4' cy='9' r='3.5' fill='white'/></svg>`;
const NAMES = ["Núria Vila", "Oriol Roca", "Carmen Gil", "Joan de la Cruz", "Pau", "Àlex Mas", "Emma Clarke"];

const answer = fn(() => ({ url: `data:image/svg+xml,${encodeURIComponent(FACE)}` }));

const rows = (count: number, pictureOf?: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => {
    const name = NAMES[index % NAMES.length] ?? "";
    return (
      <p key={index}>
        <Avatar player={{ id: `member${index}`, name, fullName: name, picture: pictureOf?.(index) }} /> {name}
      </p>
    );
  });

export default {
  title: "UI/Avatar",
  component: Avatar,
  tags: ["same-in-any-language"],
  parameters: { host: { answer } },
} satisfies Meta<typeof Avatar>;

type Story = StoryObj<typeof Avatar>;

export const Initials: Story = { render: () => <>{rows(NAMES.length)}</> };

export const OnlyPicturesInViewAreFetched: Story = {
  render: () => (
    <section aria-label="Players" style={{ height: "10rem", overflow: "hidden" }}>
      {rows(100, (index) => `version${index}`)}
    </section>
  ),
  async play({ canvasElement }) {
    await waitFor(() => expect(canvasElement.querySelector("img")).toBeVisible());
    await expect(answer.mock.calls.length).toBeLessThan(10);
  },
};
