export const HOUSE_RULES_PATH = "/api/quiniela/house-rules";
export const PAYMENTS_PATH = "/api/quiniela/payments";

/** The stake, the prizes and whatever else the organiser tells the members. */
export interface HouseRules {
  readonly text: string;
}

/** Who has paid for the current season. The money itself never passes through the pool. */
export interface Payments {
  /** While it is false, no member sees a trace of the ticks, which are kept. */
  readonly isTracked: boolean;
  readonly paidIds: readonly string[];
}

export interface PaymentChanges {
  readonly isTracked?: boolean;
  /** By member id. */
  readonly paid?: Readonly<Record<string, boolean>>;
}
