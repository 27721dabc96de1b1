import { Card, Page } from "@quiniela/ui";
import source from "@quiniela/ui/tokens.css?raw";
import type { Meta, StoryObj } from "@storybook/react";
import type { CSSProperties, ReactNode } from "react";
import { expect } from "storybook/test";
import styles from "./tokens.module.css";

export default { title: "Design/Tokens", tags: ["same-in-any-language"] } satisfies Meta;

interface Token {
  readonly name: string;
  readonly value: string;
}

function tokens(prefix: string): Token[] {
  const declarations = source.matchAll(new RegExp(`(--${prefix}-[\\w-]+):\\s*([^;]+);`, "g"));
  return Array.from(declarations, ([, name = "", value = ""]) => ({ name, value }));
}

function Group({
  title,
  prefix,
  children,
}: {
  title: string;
  prefix: string;
  children: (value: string) => ReactNode;
}): ReactNode {
  return (
    <Card lang="en">
      <h2>{title}</h2>
      <dl className={styles.tokens}>
        {tokens(prefix).map(({ name, value }) => (
          <div key={name}>
            <dt>
              <code>{name}</code>
            </dt>
            <dd>{children(value)}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

function Sample({ label, style, text }: { label: string; style: CSSProperties; text?: string }): ReactNode {
  return (
    <span className={styles.sample}>
      <span className={text ? undefined : styles.swatch} style={style}>
        {text}
      </span>
      <small>{label}</small>
    </span>
  );
}

export const Colour: StoryObj = {
  render: () => (
    <Page>
      <Group title="Colour, light and dark" prefix="color">
        {(value) => {
          const [, light = value, dark = value] = /^light-dark\((.+), (.+)\)$/.exec(value) ?? [];
          return [light, dark].map((colour, theme) => (
            <Sample key={theme} label={colour} style={{ background: colour }} />
          ));
        }}
      </Group>
    </Page>
  ),
  async play({ canvas }) {
    const accent = await canvas.findByText("--color-accent");
    await expect(accent.closest("div")).toHaveTextContent(/(#[\da-f]{6}){2}$/);
  },
};

export const Type: StoryObj = {
  render: () => (
    <Page>
      <Group title="Faces" prefix="font">
        {(value) => (
          <Sample label={value} style={{ font: `600 1.5rem ${value}` }} text="Classificació 2 – 1" />
        )}
      </Group>
      <Group title="Sizes" prefix="text">
        {(value) => <Sample label={value} style={{ fontSize: value }} text="Jornada 7" />}
      </Group>
    </Page>
  ),
};

export const Spacing: StoryObj = {
  render: () => (
    <Page>
      <Group title="Space" prefix="space">
        {(value) => <Sample label={value} style={{ width: value }} />}
      </Group>
      <Group title="Sizes" prefix="size">
        {(value) => <Sample label={value} style={{ width: value }} />}
      </Group>
      <Group title="Corners" prefix="radius">
        {(value) => <Sample label={value} style={{ borderRadius: value }} />}
      </Group>
      <Group title="Shadow" prefix="shadow">
        {(value) => <Sample label={value} style={{ boxShadow: value }} />}
      </Group>
    </Page>
  ),
};
