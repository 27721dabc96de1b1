export default {
  "field.passwordHint": "At least {{length}} characters.",
  "password.password": "New password",
  "password.failed": "Error changing password.",
  "error.fields_required": "Please fill in all fields.",
  "error.email_required": "Enter your email.",
  "error.validation_is_email": "Wrong email. It should look like name@example.com.",
  "error.email_taken":
    "This email is already registered. Use another or, if that account is yours too, tell the organiser.",
  "error.validation_min_text_constraint": "The password is too weak. Please choose a stronger password.",
  "error.password_too_long":
    "Choose a shorter password: at most {{limit}} characters, where an accented letter counts as two and an emoji as four or more.",
  "error.invalid_language": "Choose Catalan, Spanish or English.",
  "error.rate_limited": "Too many attempts. Wait ten minutes and try again.",
} as const;
