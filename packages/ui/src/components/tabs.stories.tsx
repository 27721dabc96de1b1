import { HostContext } from "@quiniela/host/context";
import type { Host } from "@quiniela/remote-contract";
import type { Meta, StoryObj } from "@storybook/react";
import { useState } from "react";
import { expect } from "storybook/test";
import { useSay } from "../texts/say";
import { Tabs } from "./tabs";

export default { title: "UI/Tabs", component: Tabs } satisfies Meta<typeof Tabs>;

export const TwoViews: StoryObj = {
  render: function TwoViews() {
    const [current, navigate] = useState("/partits");
    const host: Partial<Host> = { navigate, addressOf: (path) => path };
    const say = useSay();
    const tabs = [
      { href: "/partits", label: say({ ca: "Partits", es: "Partidos", en: "Matches" }) },
      { href: "/tothom", label: say({ ca: "Tothom", es: "Todos", en: "Everyone" }) },
    ];
    return (
      <HostContext value={host as Host}>
        <Tabs
          label={say({ ca: "Vistes de la jornada", es: "Vistas de la jornada", en: "Views of the matchday" })}
          tabs={tabs}
          current={current}
        />
      </HostContext>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("link", { name: "Everyone" }));
    await expect(canvas.getByRole("link", { current: "page" })).toHaveTextContent("Everyone");
  },
};
