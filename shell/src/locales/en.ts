import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "nav.label": "Views",
  "nav.rules": "Rules",
  "nav.profile": "Profile",
  "nav.more": "More",

  "frame.welcome": "Hello, {{name}}",
  "frame.signOut": "Log out",
  "frame.signOutOffline":
    "There is no connection. If you log out now, you lose any prediction that has not been sent.",
  "frame.signOutUnsent":
    "Some of your predictions or changes have not been saved yet. If you log out now, you may lose them.",
  "frame.signOutNoPassword":
    "You have no password: to come back you will need a new link from the organiser. You can add one in your profile first.",
  "frame.polling":
    "Live updates are not arriving, so changes show a few seconds late. You can still save predictions.",
  "frame.account": "Your account",
  "frame.skip": "Skip to the content",
  "frame.notices": "Notices",
  "frame.rulesChanged": "The scoring rules have changed, and the whole season now counts by them.",
  "frame.seeRules": "See the rules",
  "frame.offline": "No connection. What you see may be out of date, and will catch up by itself.",
  "seasons.label": "Season",
  "seasons.current": "{{name}} (current)",
  "seasons.finished": "This season has finished",
  "seasons.unknown":
    "The season that this address asks for does not exist. This is the current one, {{name}}.",
  "seasons.back": "Back to today",
  "page.notFound": "Page not found",
  "page.notFoundHint": "There is nothing at this address.",
  "page.adminsOnly": "Only admins can open this page.",

  "remote.timeout": "This part is taking too long to arrive.",
  "remote.invalid": "This part is not installed properly. If it goes on, tell the organiser.",
  "remote.incompatible":
    "This part was made for another version of Quiniela. If it goes on, tell the organiser.",
  "remote.lacks": "“{{remote}}” needs what this version lacks: {{needs}}.",
  "remote.crashed": "This part has stopped working.",

  "field.firstName": "First name",
  "field.lastName": "Last name",
  "field.email": "Email",
  "field.password": "Password",
  "field.language": "Language",

  "entrance.tagline": "Call the scores. Climb the table.",
  "entrance.toRegister": "No account yet? Register",
  "entrance.toSignIn": "Already registered? Log in",
  "signIn.title": "Log in",
  "signIn.submit": "Log in",
  "signIn.forgot": "Forgot your password?",
  "signIn.withCode": "I have a code",
  "register.title": "Join the pool",
  "register.done": "Registration complete. You are logged in.",
  "setup.welcome": "This link makes you the organiser. Register, or log in if you already have an account.",
  "setup.done": "You are the organiser.",

  "error.credentials_required": "Please enter email and password.",
  "error.wrong_credentials": "Incorrect email or password.",
  "error.too_many_passwords": "Too many attempts. Wait ten minutes, or log in with a code.",
  "error.setup_link_invalid":
    "This link has been used or is out of date. While there is no organiser, each start of the server prints a new one.",
} as const;
