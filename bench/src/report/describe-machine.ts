import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, ${type()}, Node ${process.versions.node}.`;
}

/** Over the last minute. */
export function describeLoad(): string {
  return (loadavg()[0] ?? 0).toFixed(2);
}
