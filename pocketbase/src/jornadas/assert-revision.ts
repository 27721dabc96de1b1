import { type Jornada, Refusal } from "@quiniela/domain";

/** Scores that waited on a device name the revision that they were checked against, and land on no other. */
export function assertRevision({ revision }: Jornada, sent: unknown): void {
  if (sent !== undefined && sent !== revision) throw new Refusal("stale_revision");
}
