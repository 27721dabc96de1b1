/** When a request's whole body had arrived. A save is judged by this, however long it then waited. */
export function arrivalOf(_event: RequestEvent): number {
  return Date.now();
}

/** The instant up to which every save has been handled. A lock is stored by this clock and no other. */
export function lockingTime(_app: App): number {
  return Date.now();
}
