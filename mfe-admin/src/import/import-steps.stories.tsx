import { classic } from "@quiniela/scoring-engine";
import { inApp, refusal } from "@quiniela/story-kit";
import { Page } from "@quiniela/ui";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { ImportSteps } from "./import-steps";
import { createReader } from "./reader/create-reader";

const KICKOFF = "2027-04-27T19:00:00.000Z";

const FIRST_LEGS = {
  id: "j1",
  seasonId: "s1",
  name: "Semi-finals (first leg)",
  type: "Semis",
  date: KICKOFF,
  isClosed: true,
  revision: 1,
  sheetHash: "",
  reopened: null,
  matches: [
    {
      id: "m1",
      teamA: "Atlètic Vallès",
      teamB: "Real Norte",
      kickoff: KICKOFF,
      result: { teamA: 2, teamB: 2 },
    },
    { id: "m2", teamA: "Dynamo Süd", teamB: "Porto Azul", kickoff: KICKOFF },
  ],
};

const CUP = `# Times are UTC
Semi-finals
2027-04-27 19:00 Atlètic Vallès - Real Norte 2-1
Dynamo Süd - Porto Azul 0-0
2027-05-04 19:00 Real Norte - Atlètic Vallès 3-1
Porto Azul - Dynamo Süd 1-0
bring the scarves
Third place
Atlètic Vallès - Dynamo Süd
Final
N.N. - N.N.`;

/** A text is read after a pause for typing. */
const READ = { timeout: 10_000 };

export default {
  title: "Admin/Import",
  component: ImportSteps,
  decorators: [
    (Story) => (
      <Page>
        <Story />
      </Page>
    ),
    inApp(TextsProvider),
  ],
  args: {
    given: { id: 1, content: CUP },
    minutes: 90,
    target: {
      jornadas: [FIRST_LEGS],
      types: classic.types,
      aliases: [],
      resultSources: {},
      now: Date.parse("2027-05-05"),
    },
    onApply: fn(),
    onRemember: fn(),
    startReader: (onReply) => ({ send: createReader(onReply), stop() {} }),
  },
} satisfies Meta<typeof ImportSteps>;

type Story = StoryObj<typeof ImportSteps>;

export const Preview: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(
      await canvas.findByText(/^New matches: 3 · Changed: 1 · Unchanged: 1/, {}, READ),
    ).toBeVisible();
    await expect(canvas.getByText(/1 result set by hand differs/)).toBeVisible();
    await expect(canvas.getByText(/1 matchday is left out/)).toBeVisible();
    await expect(canvas.getByText(/^2 scores are not confirmed/)).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Confirm all" }));
    await expect(canvas.queryByText(/not confirmed/)).toBeNull();
    await userEvent.type(
      canvas.getByLabelText(/Real Norte$/, { selector: "[data-goals]" }),
      "{Control>}a{/Control}2",
    );
    await userEvent.click(canvas.getByRole("button", { name: "Apply the import" }));
    const scores = { 2: { teamA: 2, teamB: 1 }, 3: { teamA: 1, teamB: 0 } };
    await expect(args.onApply).toHaveBeenCalledWith(expect.anything(), { scores });
  },
};

export const Questions: Story = {
  args: { given: { id: 1, content: "04/05 21:00 Real Norte - Atlètic Vallès" } },
  async play({ canvas }) {
    await expect(await canvas.findByLabelText("Time zone", {}, READ)).toHaveValue("Europe/Madrid");
    await expect(canvas.getByLabelText("Order of the date")).toHaveAccessibleDescription(/04\/05/);
    await expect(canvas.getByLabelText("Year")).toBeVisible();
  },
};

export const OtherNames: Story = {
  args: { given: { id: 1, content: "Vallès - Norte 2-2\nSüd - Los Azules 0-0" } },
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByLabelText("Vallès", {}, READ)).toHaveValue("Atlètic Vallès");
    await expect(canvas.getByLabelText("Los Azules")).toHaveValue("");
    await userEvent.selectOptions(canvas.getByLabelText("Los Azules"), "Porto Azul");
    await userEvent.selectOptions(canvas.getByLabelText("Süd"), "Dynamo Süd");
    await userEvent.click(canvas.getByRole("button", { name: "Confirm the teams" }));
    await expect(await canvas.findByText(/^New matches: 0 · Changed: 1/)).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Review the teams" }));
    await userEvent.selectOptions(canvas.getByLabelText("Süd"), "Real Norte");
    await expect(canvas.getByLabelText("Süd")).toHaveAccessibleDescription(/another name too/);
  },
};

export const Columns: Story = {
  args: {
    given: { id: 1, content: "Cuándo;Unos;Otros;Acta\n2027-05-04 19:00Z;Real Norte;Atlètic Vallès;0-0" },
  },
  async play({ args, canvas, userEvent }) {
    await expect(await canvas.findByText("Matchdays: 1 · Matches: 1 · Results: 1", {}, READ)).toBeVisible();
    await userEvent.selectOptions(canvas.getByLabelText("Acta"), "Leave out");
    await expect(await canvas.findByText("Matchdays: 1 · Matches: 1 · Results: 0")).toBeVisible();
    await expect(args.onRemember).not.toHaveBeenCalled();
  },
};

export const OddYear: Story = {
  args: { given: { id: 1, content: "2026-05-04 19:00Z Real Norte - Atlètic Vallès" } },
  async play({ canvas }) {
    await expect(await canvas.findByLabelText("A year that does not fit", {}, READ)).toHaveValue("");
  },
};

export const TwoMeetings: Story = {
  args: {
    given: { id: 1, content: "Atlètic Vallès - Real Norte 1-0" },
    target: {
      jornadas: [
        {
          ...FIRST_LEGS,
          id: "j0",
          name: "Matchday 1",
          matches: FIRST_LEGS.matches.map((match) => ({ ...match, id: `early-${match.id}` })),
        },
        FIRST_LEGS,
      ],
      types: classic.types,
      aliases: [],
      resultSources: {},
      now: Date.parse("2027-05-05"),
    },
  },
  async play({ canvas }) {
    await expect(await canvas.findByRole("heading", { name: "Which match is it?" }, READ)).toBeVisible();
  },
};

export const Reading: Story = {
  args: { startReader: (onReply) => ({ send: () => onReply({ progress: 0.4 }), stop() {} }) },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Cancel" }));
    await expect(canvas.getByText("Reading was cancelled.")).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Read it again" }));
    await expect(canvas.getByRole("progressbar")).toBeVisible();
  },
};

export const UpToDate: Story = {
  args: { given: { id: 1, content: "Dynamo Süd - Porto Azul" } },
  async play({ canvas, userEvent }) {
    const apply = await canvas.findByRole("button", { name: "Apply the import" }, READ);
    await expect(apply).toBeDisabled();
    await userEvent.click(canvas.getByText("1 matchday is already up to date"));
    await userEvent.selectOptions(canvas.getByLabelText("Type"), "Quartos");
    await expect(apply).toBeEnabled();
  },
};

export const NoMatches: Story = {
  args: { given: { id: 1, content: "See you on Tuesday" } },
  async play({ canvas }) {
    await expect(await canvas.findByRole("alert", {}, READ)).toHaveTextContent("No match was found");
  },
};

export const SeasonChanged: Story = {
  args: { onApply: () => Promise.reject(refusal("stale_revision")) },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Apply the import" }, READ));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("nothing was imported");
  },
};
