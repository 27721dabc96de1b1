/** One language's texts, by key. A plural has a key for each form: `picks_one`, `picks_other`. */
export type Messages = Readonly<Record<string, string>>;

/** What another language must hold: the same keys as the English `Source`. */
export type Translation<Source extends Messages> = { readonly [Key in keyof Source]: string };

export type MessageKey<Source extends Messages> = {
  [Key in keyof Source & string]: Key extends `${infer Base}_${"one" | "other"}` ? Base : Key;
}[keyof Source & string];

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

type ValueNames<Source extends Messages, Key extends string> = Key extends keyof Source
  ? Placeholders<Source[Key]>
  : "count" | Placeholders<Source[`${Key}_other`]>;

/** Looks up a text. An unknown key, or a missing value, fails the type check. */
export type Translate<Source extends Messages> = <Key extends MessageKey<Source>>(
  key: Key,
  ...values: [ValueNames<Source, Key>] extends [never]
    ? []
    : [Readonly<Record<ValueNames<Source, Key>, string | number>>]
) => string;
