export default {
  "invitations.title": "Invitations",
  "invitations.required": "Only people with an invitation can register",
  "invitations.open": "Now anyone who knows the pool's address can register.",
  "invitations.closed":
    "A link lets in anyone who has it, until you withdraw it. Those who have joined stay.",
  "invitations.name": "Who is the link for?",
  "invitations.anyone": "The group",
  "invitations.create": "Make a link",
  "invitations.code": "QR code",
  "invitations.message": "Come and predict with us: {{pool}}",
  "invitations.withdraw": "Withdraw",
  "invitations.uses_one": "Used {{count}} time",
  "invitations.uses_other": "Used {{count}} times",
  "invitations.failed": "The change was not saved.",
  "error.too_many_invitations": "There can be at most {{limit}} links. Withdraw one first.",
} as const;
