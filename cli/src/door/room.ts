interface Occupant {
  readonly destroyed: boolean;
  destroy(): unknown;
}

export interface Room {
  enter(occupant: Occupant): void;
  leave(occupant: Occupant): void;
}

/** Bounds what callers can keep open. The oldest makes way for a new one, so holding many shuts nobody out. */
export function createRoom(most: number): Room {
  const occupants = new Set<Occupant>();
  return {
    enter(occupant) {
      occupants.delete(occupant);
      if (!occupant.destroyed) occupants.add(occupant);
      for (const oldest of occupants) {
        if (occupants.size <= most) break;
        occupants.delete(oldest);
        oldest.destroy();
      }
    },
    leave: (occupant) => void occupants.delete(occupant),
  };
}
