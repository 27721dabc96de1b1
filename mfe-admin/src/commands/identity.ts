import {
  HOUSE_RULES_PATH,
  type HouseRules,
  PAYMENTS_PATH,
  type PaymentChanges,
  type Payments,
} from "@quiniela/api";
import { IDENTITY_PATH, type IdentityChanges, type LogoUrls } from "@quiniela/identity";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const LOGO = `${IDENTITY_PATH}/logo`;

export function changeIdentity(host: Host, changes: IdentityChanges): Promise<void> {
  return write(host, IDENTITY_PATH, { method: "PATCH", body: changes });
}

export function setLogo(host: Host, urls: LogoUrls): Promise<void> {
  return write(host, LOGO, { method: "POST", body: { urls } });
}

export function removeLogo(host: Host): Promise<void> {
  return write(host, LOGO, { method: "DELETE" });
}

export function fetchHouseRules(host: Host): Promise<HouseRules> {
  return host.server.call(HOUSE_RULES_PATH);
}

export function changeHouseRules(host: Host, text: string): Promise<HouseRules> {
  return write(host, HOUSE_RULES_PATH, { method: "PATCH", body: { text } });
}

export function fetchPayments(host: Host): Promise<Payments> {
  return host.server.call(PAYMENTS_PATH);
}

export function changePayments(host: Host, changes: PaymentChanges): Promise<Payments> {
  return write(host, PAYMENTS_PATH, { method: "PATCH", body: changes });
}
