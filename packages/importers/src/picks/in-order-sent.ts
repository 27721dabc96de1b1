import { takeMoment } from "../dates/take-moment";
import { tidy } from "../plain-text";
import type { Row } from "../rows/table";

/** A form's rows, the earliest first. A form writes them so, but its sheet may have been sorted since. */
export function inOrderSent(rows: readonly Row[], column: number): readonly Row[] {
  const moments = rows.map(({ cells }) => takeMoment(tidy(cells[column]?.slice(0, 60) ?? ""))[0]);
  const readings = [false, true].map((isMonthFirst) =>
    moments.map((moment) => {
      if (!moment?.date || !("month" in moment.date)) return 0;
      const { year = 2000, month, day, maySwap } = moment.date;
      const [realMonth, realDay] = isMonthFirst && maySwap ? [day, month] : [month, day];
      const { hour = 0, minute = 0 } = moment.time ?? {};
      return realMonth > 12 ? Number.NaN : Date.UTC(year, realMonth - 1, realDay, hour, minute);
    }),
  );
  const possible = readings.filter((times) => !times.some(Number.isNaN));
  const isRising = (times: number[]) =>
    times.filter(Boolean).every((time, index, all) => time >= (all[index - 1] ?? 0));
  const [times] = possible;
  if (!times || possible.some(isRising)) return rows;
  return rows
    .map((row, index) => ({ row, time: times[index] ?? 0 }))
    .sort((a, b) => a.time - b.time)
    .map(({ row }) => row);
}
