import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "nav.label": "Views",
  "nav.jornadas": "Matchdays",
  "nav.standings": "Standings",
  "nav.charts": "Chart",
  "nav.rules": "Rules",
  "nav.profile": "Profile",
  "nav.admin": "Admin",

  "frame.welcome": "Hello, {{name}}",
  "frame.signOut": "Log out",
  "frame.skip": "Skip to the content",
  "frame.notices": "Notices",
  "frame.offline": "No connection. What you see may be out of date, and will catch up by itself.",
  "seasons.label": "Season",
  "seasons.current": "{{name}} (current)",
  "seasons.finished": "This season has finished",
  "seasons.back": "Back to today",
  "page.notFound": "Page not found",
  "page.notFoundHint": "There is nothing at this address.",
  "page.adminsOnly": "Only admins can open this page.",

  "remote.unreachable": "This part could not be downloaded. Check your connection.",
  "remote.timeout": "This part is taking too long to arrive.",
  "remote.invalid": "This part is not installed properly. If it goes on, tell the organiser.",
  "remote.incompatible":
    "This part was made for another version of Quiniela. If it goes on, tell the organiser.",
  "remote.crashed": "This part has stopped working.",

  "field.firstName": "First name",
  "field.lastName": "Last name",
  "field.email": "Email",
  "field.password": "Password",
  "field.passwordHint": "At least {{length}} characters.",
  "field.language": "Language",

  "entrance.tagline": "Call the scores. Climb the table.",
  "entrance.toRegister": "No account yet? Register",
  "entrance.toSignIn": "Already registered? Log in",
  "signIn.title": "Log in",
  "signIn.submit": "Log in",
  "register.title": "Join the pool",
  "register.submit": "Register",
  "register.done": "Registration complete. You are logged in.",
  "register.failed": "Error during registration.",
  "setup.welcome": "This link makes you the organiser. Register, or log in if you already have an account.",
  "setup.done": "You are the organiser. Start by creating a matchday.",

  "profile.details": "Your details",
  "profile.submit": "Save profile",
  "profile.done": "Profile updated.",
  "profile.failed": "Could not update profile.",
  "password.title": "Password",
  "password.oldPassword": "Current password",
  "password.password": "New password",
  "password.passwordConfirm": "Confirm new password",
  "password.submit": "Change password",
  "password.done": "Password updated.",
  "password.failed": "Error changing password.",

  "rules.scoring": "Scoring",
  "rules.explanation":
    "Predict the score of each match. An exact score earns the exact points, and never both amounts. Otherwise the right outcome (home win, draw or away win) earns the outcome points.",
  "rules.table": "Points by type of matchday",
  "rules.type": "Matchday",
  "rules.notes": "Good to know",
  "rules.deadline":
    "Predictions must be saved before the matchday's first match begins, and cannot change once it is under way. Until then, nobody else can see yours.",
  "rules.results": "Only an admin sets results, and every change goes in the pool's log.",
  "rules.standings": "The standings update automatically. Players level on points share a rank.",
  "rules.log": "The pool's log",

  "error.credentials_required": "Please enter email and password.",
  "error.wrong_credentials": "Incorrect email or password.",
  "error.fields_required": "Please fill in all fields.",
  "error.passwords_differ": "New passwords do not match.",
  "error.validation_not_unique": "This email is already registered.",
  "error.validation_is_email": "Wrong email. It should look like name@example.com.",
  "error.validation_min_text_constraint": "The password is too weak. Please choose a stronger password.",
  "error.password_too_long":
    "A password can have at most {{limit}} characters, and fewer if it has accents or emoji.",
  "error.validation_invalid_old_password":
    "Error changing password. Please ensure your current password is correct.",
  "error.email_required": "Enter your email.",
  "error.invalid_language": "Choose Catalan, Spanish or English.",
  "error.pool_full": "The pool is full: it takes {{limit}} members.",
  "error.setup_link_invalid":
    "This link has been used or is out of date. While there is no organiser, each start of the server prints a new one.",
} as const;
