import type { Meta, StoryObj } from "@storybook/react";
import { Say, useSay } from "../texts/say";
import { useMovementWords } from "../texts/use-movement-words";
import { JokerMark, LiveMark } from "./marks";
import { Movement } from "./movement";
import { Stat, Stats } from "./stats";

export default { title: "UI/Stats", component: Stats } satisfies Meta<typeof Stats>;

export const WithEveryMark: StoryObj = {
  render: function WithEveryMark() {
    const words = useMovementWords();
    const say = useSay();
    return (
      <Stats>
        <Stat label={say({ ca: "punts", es: "puntos", en: "points" })}>
          24 <JokerMark />
        </Stat>
        <Stat label={say({ ca: "a la classificació", es: "en la clasificación", en: "in the standings" })}>
          <Say ca="4t" es="4.º" en="4th" />
          <Movement places={1} words={words} />
        </Stat>
        <Stat label={say({ ca: "en aquesta jornada", es: "en esta jornada", en: "this matchday" })}>
          <Say ca="2n" es="2.º" en="2nd" />
          <Movement places={-2} words={words} />{" "}
          <LiveMark>
            <Say ca="En joc" es="En juego" en="Live" />
          </LiveMark>
        </Stat>
      </Stats>
    );
  },
};
