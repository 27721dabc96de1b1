export default {
  "signedOut.removed":
    "You were logged out because your account is no longer in this pool. If it was merged with another of yours, log in to that one. If not, ask the organiser.",
  "signedOut.credentials":
    "You were logged out because your password or email address was changed. If it was not you, ask the organiser for a link.",
  "signedOut.link":
    "You were logged out because a new link to your account was used on another device. If it was not you, tell the organiser: the pool's log shows who made it.",
  "signedOut.expired": "Your session has ended. Log in again.",
} as const;
