import { saveFile } from "@quiniela/ui";

/** Offers something through the device's share sheet. False if there is none that takes it. */
async function offer(data: ShareData): Promise<boolean> {
  if (!("canShare" in navigator) || !navigator.canShare(data)) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // Closing the sheet is a choice, which needs no second way.
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** It is `stuck` where there is neither a share sheet nor a clipboard, as in a pool served over plain HTTP. */
export async function shareText(text: string): Promise<"offered" | "copied" | "stuck"> {
  if (await offer({ text })) return "offered";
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
  if (await offer({ files: [file] })) return "offered";
  saveFile(file, file.name);
  return "saved";
}
