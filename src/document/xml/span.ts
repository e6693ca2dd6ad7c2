/** Where an element stands in its file, as offsets. */
export interface Span {
  readonly name: string;
  readonly start: number;
  /** Just after the start tag. Equal to `end` for `<empty/>`. */
  readonly contentStart: number;
  readonly end: number;
}

export interface AttributeSpan {
  readonly name: string;
  readonly start: number;
  /** The value lies between the quotes at `valueStart - 1` and `valueEnd`. */
  readonly valueStart: number;
  readonly valueEnd: number;
}

/** The attributes of a well-formed start tag. They are found again when needed, since a large file has millions. */
export function attributeSpans(text: string, element: Span): AttributeSpan[] {
  const from = element.start + 1 + element.name.length;
  const found = text.slice(from, element.contentStart).matchAll(/([^\s=]+)\s*=\s*(["'])(.*?)\2/gs);
  return Array.from(found, ({ 0: whole, 1: name = '', 3: value = '', index }) => {
    const valueEnd = from + index + whole.length - 1;
    return { name, start: from + index, valueStart: valueEnd - value.length, valueEnd };
  });
}
