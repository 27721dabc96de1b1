import { execa } from "execa";

/** The process ids of the servers that are using a data folder. */
export async function serversOn(dataFolder: string): Promise<number[]> {
  const { stdout } = await execa("ps", ["-A", "-ww", "-o", "pid=,args="], { lines: true });
  return stdout
    .filter((line) => line.includes(`--dir=${dataFolder}/`))
    .map((line) => Number.parseInt(line, 10));
}
