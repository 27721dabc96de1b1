import type { ReactNode } from "react";
import { Button } from "../components/button";
import { ErrorCallout } from "../components/callout";
import { Card } from "../components/card";
import { Note } from "../components/layout";
import { useAction } from "../forms/use-action";
import { CropDialog, type CropDialogProps } from "./crop-dialog";
import styles from "./picture-chooser.module.css";
import { usePhoto } from "./use-photo";

interface PictureChooserProps extends Pick<CropDialogProps, "shape" | "onSave"> {
  readonly heading: ReactNode;
  readonly preview: ReactNode;
  readonly hasPicture: boolean;
  /** Of the file that is chosen. */
  readonly mostBytes: number;
  readonly text: (name: "hint" | "choose" | "change" | "remove" | "crop" | "save" | "failed") => string;
  readonly onRemove: () => Promise<void>;
}

/** A card that shows a picture, and replaces it with a square of one from the device, or removes it. */
export function PictureChooser({
  heading,
  preview,
  hasPicture,
  mostBytes,
  shape,
  text,
  onSave,
  onRemove,
}: PictureChooserProps): ReactNode {
  const action = useAction((perform: () => Promise<void>) => perform());
  const { input, choose, photo, discard } = usePhoto(mostBytes, action.run);
  return (
    <Card>
      <div className={styles.summary}>
        {preview}
        <div>
          {heading}
          <Note>{text("hint")}</Note>
        </div>
      </div>
      <div className={styles.actions}>
        <Button isBusy={action.isPending} onClick={choose}>
          {text(hasPicture ? "change" : "choose")}
        </Button>
        {hasPicture && (
          <Button variant="quiet" onClick={() => action.run(onRemove)}>
            {text("remove")}
          </Button>
        )}
      </div>
      <ErrorCallout what={text("failed")} error={action.error} />
      {input}
      {photo && (
        <CropDialog
          title={text("crop")}
          confirmLabel={text("save")}
          failure={text("failed")}
          photo={photo}
          shape={shape}
          onSave={onSave}
          onClose={discard}
        />
      )}
    </Card>
  );
}
