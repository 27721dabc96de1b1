/** Whether saving `typed` over `stored` would change anything. */
export function differs<T extends object>(typed: Partial<T>, stored: T): boolean {
  return Object.entries(typed).some(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(stored[key as keyof T]),
  );
}
