import { Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { DeliveryCard } from "../delivery/delivery-card";
import { HouseRulesCard } from "./house-rules-card";
import { IdentityForm } from "./identity-form";
import { LogoCard } from "./logo-card";
import { PaymentsCard } from "./payments-card";

export default function PoolSection(): ReactNode {
  return (
    <Stack>
      <IdentityForm />
      <LogoCard />
      <HouseRulesCard />
      <PaymentsCard />
      <DeliveryCard />
    </Stack>
  );
}
