import { inApp } from "@quiniela/story-kit";
import { CropDialog } from "@quiniela/ui";
import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { TextsProvider } from "../texts";

function inventPhoto(): ImageBitmap {
  const canvas = new OffscreenCanvas(400, 300);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = "teal";
  context.fillRect(0, 0, 400, 300);
  context.font = "160px sans-serif";
  context.fillText("⚽", 60, 200);
  return canvas.transferToImageBitmap();
}

export default {
  title: "Screens/Profile picture",
  component: CropDialog,
  decorators: [inApp(TextsProvider)],
  parameters: {
    samples: {
      title: { ca: "Enquadra la foto", es: "Encuadra tu foto", en: "Frame your picture" },
      confirmLabel: { ca: "Desa la foto", es: "Guardar foto", en: "Save picture" },
      failure: { ca: "No s'ha desat.", es: "No se ha guardado.", en: "It was not saved." },
    },
  },
  args: {
    shape: "disc",
    onSave: fn(() => Promise.resolve()),
    onClose: fn(),
  },
  render: (args) => <CropDialog {...args} photo={inventPhoto()} />,
} satisfies Meta<typeof CropDialog>;

export const Framing: StoryObj<typeof CropDialog> = {};

export const WholeInATile: StoryObj<typeof CropDialog> = { args: { shape: "tile" } };
