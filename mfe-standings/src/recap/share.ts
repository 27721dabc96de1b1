import { offerToShare, saveFile } from "@quiniela/ui";

/** It is `stuck` where there is neither a share sheet nor a clipboard, as in a pool served over plain HTTP. */
export async function shareText(text: string): Promise<"offered" | "copied" | "stuck"> {
  return (await offerToShare({ text })) ? "offered" : copyText(text);
}

export async function copyText(text: string): Promise<"copied" | "stuck"> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "stuck";
  }
}

export async function sharePicture(canvas: HTMLCanvasElement, name: string): Promise<"offered" | "saved"> {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("The canvas gave no picture.");
  const file = new File([picture], `${name}.png`, { type: picture.type });
  if (await offerToShare({ files: [file] })) return "offered";
  saveFile(file, file.name);
  return "saved";
}
