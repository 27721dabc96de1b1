import { readFile } from "node:fs/promises";
import type { Contender } from "../pool/contender";
import type { Figures } from "../report/figures";

/** The most that was ever resident, through all the scenarios before this one. Only Linux keeps that figure. */
export async function memory(contender: Contender): Promise<Figures> {
  const { status } = await contender.inspect();
  const command = await readFile(`/proc/${field(status, "PPid")}/status`, "utf8");
  const megabytes = (text: string, name: string) => (field(text, name) * 1024) / 1e6;
  return { memory: [megabytes(status, "VmHWM")], commandMemory: [megabytes(command, "VmRSS")] };
}

function field(status: string, name: string): number {
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1]);
}
