import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { FormActions } from "../forms/form";
import { Say, useSay } from "../texts/say";
import { Button, IconButton } from "./button";
import { chevronRight } from "./icons";

export default {
  title: "UI/Button",
  component: Button,
  args: { onClick: fn() },
  parameters: {
    samples: { children: { ca: "Desa els pronòstics", es: "Guardar pronósticos", en: "Save predictions" } },
  },
} satisfies Meta<typeof Button>;

type Story = StoryObj<typeof Button>;

export const Primary: Story = { args: { variant: "primary" } };

export const EveryVariant: Story = {
  render: function EveryVariant() {
    const say = useSay();
    return (
      <FormActions>
        <Button variant="primary">
          <Say ca="Desa" es="Guardar" en="Save" />
        </Button>
        <Button>
          <Say ca="Cancel·la" es="Cancelar" en="Cancel" />
        </Button>
        <Button variant="quiet">
          <Say ca="Edita" es="Editar" en="Edit" />
        </Button>
        <Button variant="danger">
          <Say ca="Elimina" es="Eliminar" en="Delete" />
        </Button>
        <IconButton
          icon={chevronRight}
          label={say({ ca: "Jornada següent", es: "Jornada siguiente", en: "Next matchday" })}
        />
      </FormActions>
    );
  },
};

export const Busy: Story = { args: { variant: "primary", isBusy: true } };

export const Disabled: Story = { args: { disabled: true } };
