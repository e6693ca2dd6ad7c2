declare module 'unicode-properties' {
  /** The long name of a code point's Script property, such as `Latin`, `Ol_Chiki` or `Common`. */
  export function getScript(codePoint: number): string;
}
