import type { Deletion } from "@quiniela/api";
import { useHost } from "@quiniela/host";
import { failureOf, useFailureText } from "@quiniela/ui";
import { undoDeletion } from "../commands/deletions";
import { useT } from "../texts";

/** `name` is in the reader's language. */
type Subject = Pick<Deletion, "id" | "kind" | "name">;

/** These have a text that says what stands in the way of an undo, and how to clear it. */
const OBSTACLES = ["name_taken", "email_taken", "nickname_taken", "season_finished"] as const;

interface Undo {
  /** Deletes, unless `confirm` says no, and offers the undo or says why it failed. */
  readonly deleteAtOnce: (
    subject: Subject,
    perform: () => Promise<void>,
    confirm?: () => Promise<boolean>,
  ) => Promise<void>;
  readonly restore: (subject: Subject) => Promise<void>;
  readonly whyNotRestored: (error: unknown) => string;
}

/** It speaks through notices, since the row that it was called from leaves the page. */
export function useUndo(): Undo {
  const t = useT();
  const host = useHost();
  const failureText = useFailureText();
  const fail = (text: string) => host.notify({ tone: "error", text });

  async function restore({ id, kind, name }: Subject): Promise<void> {
    await undoDeletion(host, id);
    host.notify({ tone: "success", text: t(`undo.${kind}.restored`, { name }) });
  }

  function whyNotRestored(error: unknown): string {
    const { code } = failureOf(error);
    const obstacle = OBSTACLES.find((one) => one === code);
    if (obstacle) return `${t("undo.failed")} ${t(`undo.${obstacle}`)}`;
    return failureText(error, code === "nothing_to_undo" ? undefined : t("undo.failed"));
  }

  function offer(subject: Subject): void {
    host.notify({
      tone: "success",
      text: t(`undo.${subject.kind}.deleted`, { name: subject.name }),
      action: {
        label: t("undo.undo"),
        run: () => void restore(subject).catch((error: unknown) => fail(whyNotRestored(error))),
      },
    });
  }

  async function deleteAtOnce(
    subject: Subject,
    perform: () => Promise<void>,
    confirm?: () => Promise<boolean>,
  ): Promise<void> {
    try {
      if (confirm && !(await confirm())) return;
      await perform();
      document.querySelector("main")?.focus({ preventScroll: true });
      offer(subject);
    } catch (error) {
      fail(failureText(error, t(`undo.${subject.kind}.notDeleted`)));
    }
  }

  return { deleteAtOnce, restore, whyNotRestored };
}
