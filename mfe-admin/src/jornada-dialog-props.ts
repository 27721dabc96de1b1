import type { Jornada } from "@quiniela/domain";

/** What each dialog that acts on one jornada is given. */
export interface JornadaDialogProps {
  /** Its latest version, which may change while the dialog is open. */
  readonly jornada: Jornada;
  readonly onClose: () => void;
}
