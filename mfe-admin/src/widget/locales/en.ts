export default {
  "widget.isPublic": "Make the standings public",
  "widget.whatIsShown":
    "Anyone will be able to see the players' names, as the table shows them, and their totals. Predictions and email addresses stay private.",
  "widget.nowPublic": "The standings are now public.",
  "widget.nowPrivate": "The standings are now private.",
  "widget.failed": "Could not change who sees the standings.",
  "widget.whileOff":
    "Once they are public, you will find here a preview and the code to put them on another site.",
  "widget.preview": "Preview",
  "widget.language": "Language",
  "widget.theme": "Theme",
  "widget.theme.auto": "Automatic",
  "widget.theme.light": "Light",
  "widget.theme.dark": "Dark",
  "widget.rows": "Rows",
  "widget.allRows": "All",
  "widget.snippets": "Put it on your site",
  "widget.localAddress":
    "This address works only on this computer. Open the pool at its public address and copy the code there.",
  "widget.script": "Live table",
  "widget.script.hint": "It updates by itself with every result.",
  "widget.frame": "Frame",
  "widget.frame.hint": "For sites that allow no scripts. It updates when the page loads.",
  "widget.link": "Link",
  "widget.link.hint": "For a chat or an email.",
} as const;
