/** The reply of `GET /api/quiniela/reminders`. */
export interface ReminderSettings {
  /** The member's private calendar feed, once they have asked for one. */
  readonly calendarUrl: string | null;
  /** Whether the server can send mail at all. */
  readonly hasMail: boolean;
  readonly wantsMail: boolean;
}
