/**
 * What one player's choices should come to, in the plainest terms. It knows the true order in which they were
 * made, which no device and no server does, and shares no code with the product.
 */
export function createChoicesModel() {
  const choices = [];
  const standing = new Map();
  let joker = null;

  return {
    choices,
    choose: (choice) => choices.push({ ...choice, order: choices.length }),
    pickOf: (matchId) => standing.get(matchId)?.value ?? null,
    joker: () => joker,
    lastOn: (phone, subject) =>
      choices.findLast((choice) => choice.phone === phone && choice.subject === subject),

    /** Told of each save that the server takes. A choice is known by the instant at which it was made. */
    arrive({ timing }) {
      const carried = Object.values(timing.choices).map((time) => choices.find(({ at }) => at === time.at));
      for (const choice of carried.sort((a, b) => (a.subject === "joker") - (b.subject === "joker"))) {
        choice.hasArrived = true;
        if (choice.order < (standing.get(choice.subject)?.order ?? 0)) continue;
        standing.set(choice.subject, choice);
        if (choice.subject === "joker") joker = choice.value;
        else if (choice.value === null && joker === choice.subject) joker = null;
      }
      for (const choice of carried) {
        const held = choice.subject === "joker" ? joker : (standing.get(choice.subject)?.value ?? null);
        choice.hasCounted ||= choice.value === held;
      }
    },
  };
}
