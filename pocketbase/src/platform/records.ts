export function newRecord(app: App, collection: string): StoredRecord {
  return new Record(app.findCachedCollectionByNameOrId(collection));
}

/** An id in PocketBase's form, for a record that others must name before it is saved. */
export function newRecordId(): string {
  return $security.randomStringByRegex("[a-z0-9]{15}");
}

/** Sets fields. Objects go as JSON text, since Go's maps would lose the order of their keys. */
export function assign(record: StoredRecord, fields: object): StoredRecord {
  for (const [field, value] of Object.entries(fields)) {
    record.set(field, typeof value === "object" && value !== null ? JSON.stringify(value) : value);
  }
  return record;
}

/** Those of `fields` that differ between two versions of something. */
export function changedFields<T, Field extends keyof T>(
  before: T,
  after: T,
  fields: readonly Field[],
): Field[] {
  return fields.filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));
}
