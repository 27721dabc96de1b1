export default {
  "members.roles":
    "An admin runs the pool, and plays unless also a viewer. A viewer sees everything but does not predict; their points come back if they play again.",
  "members.search": "Search by name or email",
  "members.show": "Show",
  "members.everyone": "Everyone",
  "members.admins": "Admins",
  "members.viewers": "Viewers",
  "members.count_one": "{{count}} member",
  "members.count_other": "{{count}} members",
  "members.noneFound": "No member matches this search.",
  "members.rolesOf": "Roles: {{name}}",
  "members.admin": "Admin",
  "members.viewer": "Viewer",
  "members.done": "{{name}}: role saved.",
  "members.failed": "Could not change the role.",
  "members.stepDownTitle": "Stop being an admin?",
  "members.stepDownEffect": "You will lose this page, and only another admin can give it back.",
  "members.stepDown": "Stop being an admin",

  "members.accountOf": "Account: {{name}}",
  "members.claim": "Has not logged in yet",
  "members.login": "Logs in by link, with no email",
  "addMember.title": "Add by name",
  "addMember.explanation":
    "This needs no email. They are in the table at once. Send them a link to play on their own phone, or enter the predictions they send you.",
  "addMember.firstName": "First name",
  "addMember.lastName": "Last name (optional)",
  "addMember.submit": "Add",
  "addMember.done": "{{name}} is in the pool.",
  "addMember.failed": "Could not add the member.",
  "accessLink.claim": "Link to join",
  "accessLink.claimEffect":
    "{{name}} opens this link and is playing, with no email or password, and keeps every prediction and point. Send it to nobody else.",
  "accessLink.login": "New link",
  "accessLink.loginEffect":
    "With this link {{name}} logs in again, and their other devices are logged out. Send it to nobody else. The pool's log will show that you made it.",
  "accessLink.password": "Password link",
  "accessLink.passwordEffect":
    "With this link {{name}} chooses a new password. Send it to nobody else. The pool's log will show that you made it.",
  "accessLink.make": "Make the link",
  "accessLink.label": "One-time link",
  "accessLink.expires":
    "It works once, until {{date}}. It will not be shown again; making another cancels it.",
  "accessLink.done": "Done",
  "accessLink.failed": "Could not make the link.",
  "removal.title": "Remove {{name}}?",
  "removal.noPicks": "Their account will be deleted. They have no predictions this season.",
  "removal.picks_one":
    "Their account will be deleted, with their {{count}} prediction and their points this season.",
  "removal.picks_other":
    "Their account will be deleted, with their {{count}} predictions and their points this season.",
  "removal.finishedSeasons": "Finished seasons do not change.",
  "removal.final":
    "This cannot be undone. To take someone out of the table and keep their points, make them a viewer.",
  "removal.submit": "Remove",
  "removal.done": "{{name}} has been removed.",
  "removal.failed": "Could not remove the member.",
  "error.member_unclaimed":
    "An admin needs an email and a password. They can add both in their profile, once a link has let them in.",

  "unsuitable.picture": "Remove picture",
  "unsuitable.nickname": "Remove nickname",
  "unsuitable.effect": "{{name}} can choose another. The log will say that you removed this one.",
  "unsuitable.failed": "It was not removed.",
} as const;
