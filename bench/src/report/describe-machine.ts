import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, ${type()}, Node ${process.versions.node}.`;
}

/** Over the last minute. */
export function describeLoad(): string {
  return (loadavg()[0] ?? 0).toFixed(2);
}

/** Returns a function that says how much of the processor time wanted since now went to other virtual machines. */
export function watchStolenTime(): () => string {
  const before = processorTicks();
  return () => {
    const { used, stolen } = processorTicks();
    const lost = stolen - before.stolen;
    return `${Math.round((100 * lost) / (used - before.used + lost))}%`;
  };
}

function processorTicks(): { used: number; stolen: number } {
  const [, user = 0, nice = 0, system = 0, , , , , stolen = 0] = readFileSync("/proc/stat", "utf8")
    .split(/\s+/, 9)
    .map(Number);
  return { used: user + nice + system, stolen };
}
