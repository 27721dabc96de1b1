export default {
  "delivery.title": "Reminders",
  "delivery.hint":
    "A day before a deadline, the pool reminds those who have predictions missing. Each player chooses how in their profile.",
  "delivery.noMail": "This pool sends no email. Whoever runs its server can connect a mail server.",
  "delivery.sending": "Sending…",
  "delivery.lastFailure": "Last failure, {{date}}:",
  "delivery.mail.test": "Send me a test email",
  "delivery.mail.sent": "Sent. If it does not arrive, look among your spam.",
  "delivery.mail.no_address": "You have no email address. Add one in your profile.",
  "delivery.mail.gone": "The mail server says that the recipient's address does not exist.",
  "delivery.mail.busy": "The recipient's mailbox is taking no mail for now.",
  "delivery.mail.unreachable": "The mail server did not answer. Check its address and port.",
  "delivery.mail.refused":
    "The mail server turned down the message. Check that the account may send from the pool's address.",
  "delivery.mail.login": "The mail server did not accept the user and password.",
  "delivery.mail.insecure":
    "There was no secure connection to the mail server. Check its port and certificate.",
  "delivery.push.test": "Send me a test notification",
  "delivery.push.sent": "Sent. It should arrive in a few seconds.",
  "delivery.push.no_address":
    "None of your devices has notifications on. Turn them on in your profile first.",
  "delivery.push.gone":
    "Your device no longer takes notifications. Turn them off and on again in your profile.",
  "delivery.push.busy": "The browser's notification service has asked the pool to wait.",
  "delivery.push.unreachable":
    "The browser's notification service did not answer. Check that the server can reach the internet.",
  "delivery.push.refused":
    "The browser's notification service turned down the message. Check the server's clock and public address.",
} as const;
