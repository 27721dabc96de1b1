import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { FormActions } from "../forms/form";
import { Button, IconButton } from "./button";
import { chevronRight } from "./icons";

export default {
  title: "UI/Button",
  component: Button,
  args: { children: "Desa els pronòstics", onClick: fn() },
} satisfies Meta<typeof Button>;

type Story = StoryObj<typeof Button>;

export const Primary: Story = { args: { variant: "primary" } };

export const EveryVariant: Story = {
  render: () => (
    <FormActions>
      <Button variant="primary">Desa</Button>
      <Button>Cancel·la</Button>
      <Button variant="quiet">Edita</Button>
      <Button variant="danger">Elimina</Button>
      <IconButton icon={chevronRight} label="Jornada següent" />
    </FormActions>
  ),
};

export const Busy: Story = { args: { variant: "primary", isBusy: true } };

export const Disabled: Story = { args: { disabled: true } };
