import credentials from "../../credentials/locales/en";
import shell from "../../locales/en";

export default {
  ...shell,
  ...credentials,

  "links.toPool": "Go to the pool",
  "links.toSignIn": "Go to the login form",
  "device.title": "Log in with a code",
  "register.submit": "Register",
  "register.failed": "Error during registration.",
  "claim.welcome": "You play as {{name}}, and keep any predictions and points that you already have.",
  "claim.title": "Hello, {{name}}",
  "claim.submit": "Start playing",
  "claim.withPassword": "I'd rather set a password",
  "links.replaces": "{{name}} is logged in on this device, and will be logged out.",
  "links.stillIn": "You don't need it here: you are logged in as {{name}}.",
  "device.where":
    "On a device where you are logged in, open Profile and tap “Get a code”. If you have no such device, ask the organiser for a link.",
  "device.code": "Code",
  "device.question": "Log in on this device as {{name}}?",
  "newPassword.title": "Choose a new password",
  "newPassword.submit": "Save and log in",
  "forgot.askOrganiser":
    "Ask the organiser for a password link. It lets you choose a new one, and you keep your predictions and points.",
  "forgot.submit": "Send me a link",
  "forgot.sent":
    "If {{email}} is registered, a link is on its way. If it does not arrive, look in your spam folder or ask the organiser for one.",
  "forgot.noEmail": "If you joined by a link and gave no email, ask the organiser for a new link.",
  "stopMail.title": "Reminders by email",
  "stopMail.question": "Stop the email that tells you when you have predictions missing?",
  "stopMail.submit": "Stop the reminders",
  "stopMail.done": "You will get no more reminders. You can turn them on again in your profile.",
  "stopMail.failed": "Could not stop them with this link. You can also do it in your profile.",
  "error.access_link_invalid": "This link has been used or has expired.",
  "links.askAgain":
    "Ask the organiser for a new one. If you are logged in on another device or browser, you can get a code there instead.",
  "error.code_required": "Enter the code.",
  "error.device_code_invalid":
    "This code is wrong, used or expired. Check it, or get a new one on your other device.",
  "error.invitation_required": "This pool is by invitation. Ask the organiser for a link.",
  "error.invitation_invalid": "This invitation is no longer valid. Ask the organiser for a link.",
  "error.validation_not_unique":
    "This email is already registered. Log in with it instead, or reset your password if you have forgotten it.",
  "error.pool_full": "The pool is full: it takes {{limit}} members.",
} as const;
