import { execa } from "execa";

async function processesOn(dataFolder: string): Promise<string[]> {
  const { stdout } = await execa("ps", ["-A", "-ww", "-o", "pid=,args="], { lines: true });
  return stdout.filter((line) => line.includes(`--dir=${dataFolder}/`));
}

/** The process ids of the servers that are using a data folder. */
export async function serversOn(dataFolder: string): Promise<number[]> {
  return (await processesOn(dataFolder)).map((line) => Number.parseInt(line, 10));
}

/** Where a running pool's PocketBase itself listens, behind the front door. It changes at each start. */
export async function behindDoor(dataFolder: string): Promise<string> {
  return `http://${/--http=(\S+)/.exec((await processesOn(dataFolder)).join("\n"))?.[1]}`;
}
