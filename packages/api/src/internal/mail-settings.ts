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
