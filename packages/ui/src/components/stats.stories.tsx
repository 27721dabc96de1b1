import type { Meta, StoryObj } from "@storybook/react";
import { useMovementWords } from "../texts/use-movement-words";
import { JokerMark, LiveMark } from "./marks";
import { Movement } from "./movement";
import { Stat, Stats } from "./stats";

export default { title: "UI/Stats", component: Stats } satisfies Meta<typeof Stats>;

export const WithEveryMark: StoryObj = {
  render: function WithEveryMark() {
    const words = useMovementWords();
    return (
      <Stats>
        <Stat label="punts">
          24 <JokerMark />
        </Stat>
        <Stat label="a la classificació">
          4t
          <Movement places={1} words={words} />
        </Stat>
        <Stat label="en aquesta jornada">
          2n
          <Movement places={-2} words={words} /> <LiveMark>En joc</LiveMark>
        </Stat>
      </Stats>
    );
  },
};
