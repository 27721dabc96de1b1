import { median } from "../sampling";
import { FIGURES, type Measured } from "./figures";
import { isMet, targetsOf } from "./targets";

const SIDES = { byMatch: "… by match, with jokers", release: "… release 1.0.0", baseline: "… the baseline" };

const format = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Each figure at each size, as `median (least–most) ×samples`, in Markdown. */
export function figuresTable(measured: ReadonlyMap<number, Measured>): string {
  const rows = FIGURES.flatMap(([id, [label, unit]]) =>
    (["product", "byMatch", "release", "baseline"] as const).map((side) => [
      side === "product" ? `${label} (${unit})` : SIDES[side],
      ...[...measured.values()].map((figures) => summary(figures[side][id])),
    ]),
  );
  const sizes = [...measured.keys()].map((players) => `${players.toLocaleString("en")} players`);
  return markdown(
    ["Median (least–most) ×samples", ...sizes],
    rows.filter(([, ...cells]) => cells.some(Boolean)),
  );
}

export function targetsTable(measured: ReadonlyMap<number, Measured>): string {
  const rows = targetsOf(measured).map((target) => [
    target.label,
    format(target.value) + target.unit,
    `${target.bound} ${target.limit}${target.unit}`,
    isMet(target) ? "met" : "MISSED",
  ]);
  if (rows.length === 0) return "No target was measured: they are set for 1,000 players.";
  return markdown(["At 1,000 players", "Measured", "Target", ""], rows);
}

function summary(samples: readonly number[] = []): string {
  if (samples.length < 2) return samples.map((sample) => format(sample)).join();
  const spread = `${format(Math.min(...samples))}–${format(Math.max(...samples))}`;
  return `${format(median(samples))} (${spread}) ×${samples.length}`;
}

function markdown(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
