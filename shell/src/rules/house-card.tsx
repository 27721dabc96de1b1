import { HOUSE_RULES_PATH, type HouseRules } from "@quiniela/api";
import { useFetched, useHost, useStore } from "@quiniela/host";
import { Badge, Card, Loaded, Note, TitleRow } from "@quiniela/ui";
import { type ReactNode, useEffect } from "react";
import styles from "./rules-page.module.css";
import { useT } from "./texts";

/** The organiser's own rules and the reader's payment, in a pool that has either. */
export function HouseCard(): ReactNode {
  const t = useT();
  const { pool } = useHost();
  const version = useStore(pool.houseRulesVersion);
  const hasPaid = useStore(pool.hasPaid);
  if (version === undefined && hasPaid === undefined) return null;
  return (
    <Card>
      <TitleRow>
        <h2>{t(version ? "house.title" : "house.stake")}</h2>
        {hasPaid !== undefined && <Payment hasPaid={hasPaid} />}
      </TitleRow>
      {version && <HouseRulesText version={version} />}
      {hasPaid !== undefined && <Note>{t("house.private")}</Note>}
    </Card>
  );
}

function HouseRulesText({ version }: { readonly version: string }): ReactNode {
  const { server } = useHost();
  const rules = useFetched(() => server.call<HouseRules>(HOUSE_RULES_PATH, { query: { version } }), version);
  return <Loaded from={rules}>{({ text }) => <p className={styles.words}>{text}</p>}</Loaded>;
}

function Payment({ hasPaid }: { readonly hasPaid: boolean }): ReactNode {
  const t = useT();
  const { refresh } = useHost().pool;
  // A tick sends no event.
  useEffect(() => void refresh(), [refresh]);
  return <Badge tone={hasPaid ? "exact" : "outcome"}>{t(hasPaid ? "house.paid" : "house.unpaid")}</Badge>;
}
