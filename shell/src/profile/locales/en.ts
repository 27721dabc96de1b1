import pictures from "@quiniela/ui/picture-locales/en";
import credentials from "../../credentials/locales/en";
import shell from "../../locales/en";

export default {
  ...shell,
  ...credentials,
  ...pictures,

  "profile.details": "Your details",
  "profile.submit": "Save profile",
  "profile.done": "Profile updated.",
  "profile.failed": "Could not update profile.",
  "password.title": "Password",
  "password.oldPassword": "Current password",
  "password.passwordConfirm": "Confirm new password",
  "password.submit": "Change password",
  "password.done": "Password updated.",
  "credentials.title": "Email and password",
  "credentials.explanation":
    "Optional. They let you log in again without a new link. You will have to enter them once on your other devices.",
  "credentials.submit": "Add email and password",
  "credentials.done": "You can now log in with your email and password.",
  "device.title": "Another device",
  "device.explanation": "A code logs you in on another phone or computer, or in the app on your home screen.",
  "device.make": "Get a code",
  "device.again": "Get another code",
  "device.qr": "QR code",
  "device.how":
    "Scan it with the other device, or open the pool there and tap “I have a code”. It works once, until {{time}}. Don't share it.",
  "error.passwords_differ": "New passwords do not match.",
  "error.validation_invalid_old_password":
    "Error changing password. Please ensure your current password is correct.",

  "account.title": "Your account",
  "account.explanation": "Download everything that the pool holds about you, or leave it for good.",
  "account.download": "Download my data",
  "account.file": "my-data",
  "account.delete": "Delete my account",
  "account.question": "Delete your account?",
  "account.goes":
    "Your login, email and picture are deleted, with this season's predictions, answers and points. Nobody can undo it, not even the organiser.",
  "account.stays":
    "Your name stays in the log and, with your predictions and answers, in finished seasons. Earlier backups keep their copy until they are deleted.",
  "account.confirm": "Delete for good",
  "account.deleted": "Your account has been deleted.",
  "error.last_admin": "You are the only admin. Make someone else an admin first.",

  "reminders.title": "Reminders",
  "reminders.mail": "Email me when I have predictions missing",
  "reminders.mailHint": "Once per matchday, a day before it closes.",
  "reminders.failed": "The change was not saved.",
  "calendar.explanation":
    "Have every deadline in your calendar, with an alarm two hours before. It updates by itself.",
  "calendar.make": "Get my calendar link",
  "calendar.link": "Your private calendar link",
  "calendar.linkHint": "In Google Calendar or Outlook, add a calendar from a URL and paste this.",
  "calendar.caveat": "Some calendars refresh only once a day, and some ignore its alarms.",
  "calendar.open": "Open in my calendar",
  "calendar.renew": "Renew the link",
  "calendar.renewTitle": "Renew the calendar link?",
  "calendar.renewEffect": "The current link will stop working, in your own calendar too.",

  "profile.nickname": "Nickname",
  "profile.nicknameHint": "Optional. It replaces your name in the tables, the public one too.",
  "error.nickname_taken": "Someone else has that nickname.",
  "picture.title": "Your picture",
  "picture.hint": "Only the pool's members can see it.",
  "picture.choose": "Choose a picture",
  "picture.change": "Change picture",
  "picture.remove": "Remove picture",
  "picture.crop": "Frame your picture",
  "picture.save": "Save picture",
  "picture.saved": "Picture saved.",
  "picture.removed": "Picture removed.",
  "picture.failed": "Your picture has not changed.",
  "error.picture_too_large": "That picture is too large. Try a smaller one.",
} as const;
