/** The reply of `GET /api/quiniela/reminders`. */
export interface ReminderSettings {
  /** The member's private calendar feed, once they have asked for one. */
  readonly calendarUrl: string | null;
  /** Whether the server can send mail at all. */
  readonly hasMail: boolean;
  readonly wantsMail: boolean;
}

/** How the server sends mail. */
export interface MailSettings {
  readonly smtp: {
    readonly host: string;
    readonly port: number;
    /** From the first byte. Otherwise the connection is upgraded if the mail server offers it. */
    readonly tls: boolean;
    readonly username: string;
    readonly password: string;
  };
  readonly from: { readonly name: string; readonly address: string };
}
