import pictures from "@quiniela/ui/picture-locales/en";

export default {
  ...pictures,

  "identity.title": "Name and look",
  "identity.preview": "Preview",
  "identity.name": "Pool name",
  "identity.accent": "Colour",
  "identity.accentHint": "Any will do: it is made lighter or darker wherever text needs it.",
  "identity.language": "First language",
  "identity.languageHint": "What a visitor sees first. Each member then chooses their own.",
  "identity.browser": "That of each visitor's browser",
  "identity.welcome": "Welcome text (optional)",
  "identity.welcomeHint":
    "Anyone can read it, on the login page and in a chat's preview of the link. Up to {{limit}} characters.",
  "identity.submit": "Save",
  "identity.done": "Name and look saved.",
  "identity.failed": "Could not save the name and look.",
  "error.invalid_colour": "That is not a colour.",
  "error.text_too_long": "This text can have at most {{limit}} characters.",

  "colour.blue": "Blue",
  "colour.green": "Green",
  "colour.teal": "Teal",
  "colour.purple": "Purple",
  "colour.pink": "Pink",
  "colour.red": "Red",
  "colour.orange": "Orange",
  "colour.grey": "Grey",
  "colour.other": "Another colour",

  "logo.title": "Logo",
  "logo.hint": "A picture of up to 2 MB, which anyone can see. It is also the installed app's icon.",
  "logo.choose": "Choose a logo",
  "logo.change": "Change logo",
  "logo.remove": "Remove logo",
  "logo.crop": "Frame the logo",
  "logo.save": "Save logo",
  "logo.saved": "Logo saved.",
  "logo.removed": "Logo removed.",
  "logo.failed": "The logo has not changed.",
  "error.picture_too_large": "That picture is over 2 MB. Try a smaller one.",

  "houseRules.title": "House rules",
  "houseRules.text": "In your own words",
  "houseRules.hint":
    "The stake, the prizes, who buys dinner. Only members see them, at the top of the rules page.",
  "houseRules.submit": "Save house rules",
  "houseRules.done": "House rules saved.",
  "houseRules.failed": "Could not save the house rules.",

  "payments.title": "Payments",
  "payments.track": "Keep track of who has paid",
  "payments.hint":
    "Each member sees only their own tick, on the rules page. A new season starts with none. No money passes through here.",
  "payments.count": "Paid: {{paid}} of {{all}}",
  "payments.onlyUnpaid": "Only who has not",
  "payments.who": "Who has paid",
  "payments.failed": "It was not saved.",
} as const;
