/**
 * Remembers a pure function's last answer for each first argument, for as long as that object lives.
 * Unlike `useMemo`, it is shared between components and outlasts them.
 */
export function remember<Key extends object, Rest extends readonly unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const answers = new WeakMap<Key, { rest: Rest; value: Value }>();
  return (key, ...rest) => {
    const known = answers.get(key);
    if (known?.rest.every((argument, index) => argument === rest[index])) return known.value;
    const value = compute(key, ...rest);
    answers.set(key, { rest, value });
    return value;
  };
}
