import { lchown, readdir, stat } from "node:fs/promises";
import { join } from "node:path";

/** Gives what was written under sudo to the owner of `like`, or the server could no longer write to it. */
export async function handBack(folder: string, like: string): Promise<void> {
  const { uid, gid } = await stat(like);
  if (process.getuid?.() !== 0 || uid === 0) return;
  const paths = ["", ...(await readdir(folder, { recursive: true }))];
  // A running server's temporary files come and go meanwhile.
  await Promise.allSettled(paths.map((path) => lchown(join(folder, path), uid, gid)));
}
