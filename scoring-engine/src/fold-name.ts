/** A name without case or accents, for comparing. It avoids `Intl`, which the server's JavaScript lacks. */
export function foldName(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}
