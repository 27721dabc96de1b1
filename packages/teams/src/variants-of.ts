/** The words that say what kind of society a club is, and the year of its founding. */
const FORMAL =
  /^(?:\d+|a?fc|cfc?|acf?|a[js]|bc|bsc|c[ad]|calcio|dsc|es|f[fk]|fsv|gnk|hsc|jk|k(?:rc|v)|o[gs]c|pae|pfc|rcd?|rsc|s[cdklv]|sco|sfp|ssc?|spvgg|t(?:c|sg)|u[cds]|vf[bl])$/;

/** What is left of some names without them, and could be many a club. */
const VAGUE = ["", "dinamo", "bratislava"];

/**
 * The other ways in which files write a club, given the `teamKey` of one: with any of its formal words left out,
 * or with a plain `FC` in their place. No other word is ever added, since Barcelona SC is not FC Barcelona.
 */
export function variantsOf(key: string): string[] {
  const words = key.split(" ");
  const shortened = words.reduce<string[][]>(
    (starts, word) => starts.flatMap((start) => [[...start, word], ...(FORMAL.test(word) ? [start] : [])]),
    [[]],
  );
  const bare = words.filter((word) => !FORMAL.test(word));
  if (VAGUE.includes(bare.join(" "))) return [];
  return [...shortened, ["fc", ...bare], [...bare, "fc"]].map((variant) => variant.join(" "));
}
