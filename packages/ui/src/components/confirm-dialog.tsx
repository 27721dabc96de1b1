import type { ReactNode } from "react";
import { FormActions } from "../forms/form";
import { useAction } from "../forms/use-action";
import { useCommonT } from "../texts/translator-context";
import { Button } from "./button";
import { ErrorCallout } from "./callout";
import { Dialog } from "./dialog";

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
