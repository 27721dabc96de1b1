import { inApp, refusal, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { createReader } from "../import/reader/create-reader";
import { TextsProvider } from "../texts";
import { PicksImport } from "./picks-import";

const SHAPE = { played: 0, open: 1, matches: 1 };
const { jornadas } = storyPool(SHAPE);
const rows = jornadas.flatMap(({ matches }) => matches.map(({ teamA, teamB }) => `${teamA};${teamB};2-1`));

let pickedIds: string[] = [];

/** A player predicts just before the import is applied. */
const host: StoryHostOptions = {
  ...SHAPE,
  answer(_path, call) {
    if (call?.method !== "POST") return { pickedIds, aliases: [] };
    pickedIds = jornadas.map(({ id }) => id);
    throw refusal("jornada_has_picks", { jornada: "Jornada 1" });
  },
};

export default {
  title: "Admin/Import predictions",
  component: PicksImport,
  args: { startReader: (onReply) => ({ send: createReader(onReply), stop() {} }) },
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof PicksImport>;

export const PredictedMeanwhile: StoryObj = {
  parameters: { host },
  beforeEach() {
    pickedIds = [];
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByLabelText(/^Drop a file/));
    await userEvent.paste(["Home;Away;Quim", ...rows].join("\n"));
    await userEvent.click(
      await canvas.findByRole("button", { name: "Import 1 prediction" }, { timeout: 3000 }),
    );
    await expect(await canvas.findByText("Left out: it has predictions")).toBeVisible();
  },
};

export const UnknownHeaders: StoryObj = {
  parameters: { host },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByLabelText(/^Drop a file/));
    await userEvent.paste(["Wer;Heim;Gast;Tipp", ...rows.map((row) => `Quim;${row}`)].join("\n"));
    await expect(
      await canvas.findByRole("button", { name: "Confirm the columns" }, { timeout: 3000 }),
    ).toBeDisabled();
  },
};
