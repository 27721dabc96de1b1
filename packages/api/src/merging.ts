/** Of the matches or questions of the row that goes: how many only it has, and how many both have. */
export interface MergeCounts {
  readonly moved: number;
  readonly shared: number;
}

/** What merging two members does in the current season. */
export interface MergePreview {
  readonly picks: MergeCounts;
  readonly answers: MergeCounts;
}
