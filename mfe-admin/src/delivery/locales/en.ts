export default {
  "delivery.title": "Reminders",
  "delivery.hint":
    "A day before each deadline, the pool reminds anyone with predictions missing. Players choose how in their profile.",
  "delivery.noMail": "This pool sends no email. Whoever runs the server can set that up.",
  "delivery.sending": "Sending…",
  "delivery.lastFailure": "Last failure, {{date}}:",
  "delivery.mail.test": "Send me a test email",
  "delivery.mail.sent": "Sent. If it does not arrive, check your spam folder.",
  "delivery.mail.no_address": "You have no email address. Add one in your profile.",
  "delivery.mail.gone": "The mail server says that the recipient's address does not exist.",
  "delivery.mail.busy": "The recipient's mailbox is not accepting mail right now.",
  "delivery.mail.unreachable": "The mail server did not answer. Check its address and port.",
  "delivery.mail.refused":
    "The mail server rejected the message. Check that the account may send from the pool's address.",
  "delivery.mail.login": "The mail server did not accept the username and password.",
  "delivery.mail.insecure": "Could not connect securely to the mail server. Check its port and certificate.",
  "delivery.push.test": "Send me a test notification",
  "delivery.push.sent": "Sent. It should arrive in a few seconds.",
  "delivery.push.no_address":
    "None of your devices has notifications on. Turn them on in your profile first.",
  "delivery.push.gone":
    "Your device no longer receives notifications. Turn them off and on again in your profile.",
  "delivery.push.busy": "The browser's notification service has asked the pool to wait.",
  "delivery.push.unreachable":
    "The browser's notification service did not answer. Check that the server can reach the internet.",
  "delivery.push.refused":
    "The browser's notification service rejected the message. Check the server's clock and public address.",
} as const;
