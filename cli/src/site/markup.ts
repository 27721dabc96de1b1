/** For an element's text, or an attribute in double quotes. */
export function escapeHtml(text: string): string {
  return text.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A value that the shell reads from its page. */
export function jsonScript(id: string, value: object): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replace(/</g, "\\u003c")}</script>`;
}
