import { ConfirmDialog } from "@quiniela/ui";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useT } from "../texts";
import { drawCrop, type Framing, SIDE } from "./crop";
import styles from "./picture.module.css";

const QUALITY = 0.85;

const SLIDERS = [
  { name: "zoom", min: 1, max: 4 },
  { name: "x", min: 0, max: 1 },
  { name: "y", min: 0, max: 1 },
] as const;

interface CropDialogProps {
  readonly photo: ImageBitmap;
  /** It gets a small JPEG as a `data:` URL, with nothing of the file's own, such as where it was taken. */
  readonly onSave: (url: string) => Promise<void>;
  readonly onClose: () => void;
}

export function CropDialog({ photo, onSave, onClose }: CropDialogProps): ReactNode {
  const t = useT();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [framing, setFraming] = useState<Framing>({ zoom: 1, x: 0.5, y: 0.5 });
  useEffect(() => {
    if (canvas.current) drawCrop(canvas.current, photo, framing);
  }, [photo, framing]);

  return (
    <ConfirmDialog
      title={t("picture.crop")}
      confirmLabel={t("picture.save")}
      failure={t("picture.failed")}
      onConfirm={() => onSave(canvas.current?.toDataURL("image/jpeg", QUALITY) ?? "")}
      onClose={onClose}
    >
      <canvas ref={canvas} className={styles.preview} width={SIDE} height={SIDE} aria-hidden="true" />
      <div>
        {SLIDERS.map(({ name, min, max }) => (
          <label key={name} className={styles.slider}>
            {t(`picture.${name}`)}
            <input
              type="range"
              min={min}
              max={max}
              step={0.02}
              value={framing[name]}
              onChange={({ target }) => setFraming({ ...framing, [name]: target.valueAsNumber })}
            />
          </label>
        ))}
      </div>
    </ConfirmDialog>
  );
}
