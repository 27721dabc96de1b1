import { useHost, useStore } from "@quiniela/host";
import { type ReactNode, useEffect, useState } from "react";
import { PushOffer } from "./push-offer";
import { choosePush, chosenPush, pushSupport, renewPush } from "./subscription";
import { TextsProvider } from "./texts";

const OFFERED = "quiniela.pushOffered";

/** Offers notifications on the page where a save went through, until that has been seen once on this device. */
export default function OfferOnce(): ReactNode {
  const host = useHost();
  const [path, language] = [useStore(host.path), useStore(host.language)];
  const states = Object.values(useStore(host.outbox.states));
  const isSaved = states.every(({ isSaving, error }) => !isSaving && !error);
  const [wasSaved, setWasSaved] = useState(false);
  const [place, setPlace] = useState<string>();
  const support = pushSupport();

  useEffect(() => void renewPush(host), [host]);

  if (isSaved !== wasSaved) {
    setWasSaved(isSaved);
    if (isSaved && !localStorage.getItem(OFFERED) && !chosenPush(host)) setPlace(path);
  }
  if (place !== undefined && place !== path) setPlace(undefined);
  if (place !== path || support === "none" || support === "blocked") return null;
  return (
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
}
