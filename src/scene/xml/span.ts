/** Where an element stands in its file, as offsets. */
export interface Span {
  readonly name: string;
  readonly start: number;
  /** Just after the start tag. Equal to `end` for `<empty/>`. */
  readonly contentStart: number;
  readonly end: number;
  readonly attributes: readonly AttributeSpan[];
}

export interface AttributeSpan {
  readonly name: string;
  readonly start: number;
  /** The value lies between the quotes at `valueStart - 1` and `valueEnd`. */
  readonly valueStart: number;
  readonly valueEnd: number;
}
