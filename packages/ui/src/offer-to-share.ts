/** Hands something to the device's own sheet of chats. False if there is none that takes it. */
export async function offerToShare(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The sheet was closed, which needs no second way, or is still open from the tap before.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name);
  }
}
