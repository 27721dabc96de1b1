import { useHost, useStore } from "@quiniela/host";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { PushOffer } from "./push-offer";
import { choosePush, chosenPush, pushSupport, renewPush } from "./subscription";
import { TextsProvider } from "./texts";

const OFFERED = "quiniela.pushOffered";

/**
 * Offers notifications until that has been seen once on this device. So that it moves and covers nothing, it goes
 * below the page where a save went through. If it is not seen there, the next page opens with it, in `top`.
 */
export default function OfferOnce({ top }: { readonly top: HTMLElement }): ReactNode {
  const host = useHost();
  const language = useStore(host.language);
  const [, page = ""] = useStore(host.path).split("/");
  const states = Object.values(useStore(host.outbox.states));
  const isSaved = states.every(({ isSaving, error }) => !isSaving && !error);
  const [wasSaved, setWasSaved] = useState(false);
  const [place, setPlace] = useState<{ page: string; isOnTop: boolean }>();
  const support = pushSupport();

  useEffect(() => void renewPush(host), [host]);

  const isDue = () => !localStorage.getItem(OFFERED) && !chosenPush(host);
  if (isSaved !== wasSaved) {
    setWasSaved(isSaved);
    if (isSaved && !place && isDue()) setPlace({ page, isOnTop: false });
  }
  if (place && place.page !== page) setPlace(isDue() ? { page, isOnTop: true } : undefined);
  if (place?.page !== page || support === "none" || support === "blocked") return null;
  const offer = (
    <TextsProvider language={language}>
      <PushOffer
        needsInstall={support === "install"}
        onSeen={() => localStorage.setItem(OFFERED, "yes")}
        onAccept={async () => {
          await choosePush(host, { wantsMissing: true, wantsResults: true });
          return chosenPush(host) !== undefined;
        }}
        onClose={() => setPlace(undefined)}
      />
    </TextsProvider>
  );
  return place.isOnTop ? createPortal(offer, top) : offer;
}
