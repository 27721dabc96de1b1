import common from "@quiniela/ui/locales/en";

export default {
  ...common,
  "push.title": "Notifications on this device",
  "push.offer": "Never miss a matchday.",
  "push.offerDetail": "Get a notification when you have predictions missing, and one with your result.",
  "push.accept": "Notify me",
  "push.decline": "No, thanks",
  "push.done": "Notifications are on. You can change them in your profile.",
  "push.wantsMissing": "When I have predictions missing",
  "push.wantsResults": "My result in each matchday",
  "push.install":
    "On an iPhone or iPad, install the app first: tap Share, then Add to Home Screen. Then open it and turn notifications on in your profile.",
  "push.blocked": "They are blocked. Allow them for this site in your browser's settings.",
  "push.failed": "Your notifications were not changed.",
  "push.browserFailed": "This browser could not turn notifications on. Check its settings, or try another.",
  "error.unknown_push_service":
    "The pool does not know this browser's notification service. Try another browser.",
} as const;
