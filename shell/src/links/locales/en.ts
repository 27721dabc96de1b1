import shell from "../../locales/en";

export default {
  ...shell,

  "links.toPool": "Go to the pool",
  "register.submit": "Register",
  "register.failed": "Error during registration.",
  "claim.welcome": "This place is kept for {{name}}, with any predictions and points so far.",
  "newPassword.title": "Choose a new password",
  "newPassword.submit": "Save and log in",
  "forgot.askOrganiser":
    "Ask the organiser for a password link. It lets you choose a new one, and you keep your predictions and points.",
  "forgot.submit": "Send me a link",
  "forgot.sent":
    "If {{email}} is registered, a link is on its way. If it does not arrive, look in your spam folder or ask the organiser for one.",
  "stopMail.title": "Reminders by email",
  "stopMail.question": "Stop the email that tells you when you have predictions missing?",
  "stopMail.submit": "Stop the reminders",
  "stopMail.done": "You will get no more reminders. You can turn them on again in your profile.",
  "stopMail.failed": "Could not stop them with this link. You can also do it in your profile.",
  "error.access_link_invalid": "This link has been used or has expired. Ask for a new one.",
  "error.invitation_required": "This pool is by invitation. Ask the organiser for a link.",
  "error.invitation_invalid": "This invitation is no longer valid. Ask the organiser for a link.",
  "error.validation_not_unique": "This email is already registered.",
  "error.validation_is_email": "Wrong email. It should look like name@example.com.",
  "error.email_required": "Enter your email.",
  "error.pool_full": "The pool is full: it takes {{limit}} members.",
  "error.email_taken": "This email is already registered.",
} as const;
