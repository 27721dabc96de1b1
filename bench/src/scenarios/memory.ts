import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Contender } from "../pool/contender";
import type { Figures } from "../report/figures";

/** The most that was ever resident, through all the scenarios before this one. Only Linux keeps that figure. */
export async function memory(contender: Contender): Promise<Figures> {
  const { server, all } = await peakMemory(contender);
  return { memory: [server], commandMemory: [all - server], allMemory: [all] };
}

/** In MB, since the last start. `all` adds up the peaks of the command and its children, whenever each came. */
export async function peakMemory(contender: Contender): Promise<{ server: number; all: number }> {
  const { status } = await contender.inspect();
  const command = String(field(status, "PPid"));
  const children = execFileSync("ps", ["-o", "pid=", "--ppid", command], { encoding: "utf8" });
  const statuses = await Promise.all(
    [command, ...children.trim().split(/\s+/)].map((id) => readFile(`/proc/${id}/status`, "utf8")),
  );
  const peak = (text: string) => (field(text, "VmHWM") * 1024) / 1e6;
  return { server: peak(status), all: statuses.reduce((sum, text) => sum + peak(text), 0) };
}

function field(status: string, name: string): number {
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1]);
}
