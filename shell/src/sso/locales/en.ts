import shell from "../../locales/en";

export default {
  ...shell,

  "sso.title": "Single sign-on",
  "sso.continue": "Continue with {{name}}",
  "sso.or": "Or with your email and a password:",
  "sso.back": "Go back",
  "sso.offer": "Link your account, and you can log in with {{name}} too.",
  "sso.linked": "You can log in with {{name}}.",
  "sso.link": "Link to {{name}}",
  "sso.unlink": "Unlink",
  "error.sso_unavailable":
    "The pool cannot reach {{name}}. Try again in a few minutes. If it keeps failing, tell the organiser.",
  "error.sso_stale": "This login has expired, or began in another browser. Go back and start again here.",
  "error.sso_denied":
    "{{name}} did not log you in. If you did not cancel, ask whoever manages it for access.",
  "error.sso_failed":
    "{{name}} did not confirm who you are. Go back and try again. If it keeps failing, tell the organiser.",
  "error.sso_unlinked":
    "An account here already has your email. Log in to it with its password, then link it to {{name}} in Profile. If it is not yours, tell the organiser.",
  "error.sso_taken":
    "Another member already logs in with that account at {{name}}. If both accounts are yours, ask the organiser to merge them.",
  "error.invitation_required":
    "To join, open the organiser's invitation and continue with {{name}} there. If you are a member already, log in as usual and link your account in Profile.",
  "error.invitation_invalid": "This invitation is no longer valid. Ask the organiser for a link.",
  "error.pool_full": "The pool is full: its limit is {{limit}} members. Tell the organiser.",
} as const;
