export default {
  "signedOut.removed":
    "You were logged out because your account is no longer in this pool. If you did not expect that, ask the organiser.",
  "signedOut.credentials":
    "You were logged out because your password or email address was changed. If it was not you, ask the organiser for a link.",
  "signedOut.expired": "Your session has ended. Log in again.",
} as const;
