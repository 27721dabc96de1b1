import { HostContext } from "@quiniela/host/context";
import type { Host } from "@quiniela/remote-contract";
import type { Meta, StoryObj } from "@storybook/react";
import { useState } from "react";
import { expect } from "storybook/test";
import { Tabs } from "./tabs";

export default { title: "UI/Tabs", component: Tabs } satisfies Meta<typeof Tabs>;

const tabs = [
  { href: "/partits", label: "Partits" },
  { href: "/tothom", label: "Tothom" },
];

export const TwoViews: StoryObj = {
  render: function TwoViews() {
    const [current, navigate] = useState("/partits");
    const host: Partial<Host> = { navigate, addressOf: (path) => path };
    return (
      <HostContext value={host as Host}>
        <Tabs label="Vistes de la jornada" tabs={tabs} current={current} />
      </HostContext>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("link", { name: "Tothom" }));
    await expect(canvas.getByRole("link", { current: "page" })).toHaveTextContent("Tothom");
  },
};
