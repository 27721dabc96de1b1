import type { ReactNode } from "react";
import { Button } from "../components/button";
import { ErrorCallout } from "../components/callout";
import { Dialog } from "../components/dialog";
import { useCommonT } from "../texts/translator-context";
import { FormActions } from "./form";
import { useAction } from "./use-action";

interface ConfirmDialogProps {
  readonly title: string;
  readonly confirmLabel: string;
  /** What failed, said before the reason if `onConfirm` rejects. */
  readonly failure?: string;
  readonly isDestructive?: boolean;
  readonly onConfirm: () => Promise<unknown>;
  /** Called on cancel, and after `onConfirm` succeeds. */
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function ConfirmDialog({
  title,
  confirmLabel,
  failure,
  isDestructive,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactNode {
  const t = useCommonT();
  const confirm = useAction(() => onConfirm().then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <ErrorCallout what={failure} error={confirm.error} />
      <FormActions>
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button
          variant={isDestructive ? "danger" : "primary"}
          isBusy={confirm.isPending}
          onClick={() => confirm.run()}
        >
          {confirmLabel}
        </Button>
      </FormActions>
    </Dialog>
  );
}
