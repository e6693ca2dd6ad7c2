/** A font cannot be used. The message is the cause, in words for the font's user. */
export class FontError extends Error {
  override readonly name = 'FontError';
  /** The font's own name, once it is open and if it has one. */
  font: string | undefined;
}

/** Font parsers fail on bad bytes with whatever their code trips over, so `cause` is said in place of that. */
export function withFontErrors<Result>(cause: string, read: () => Result, font?: string): Result {
  try {
    return read();
  } catch (error) {
    throw Object.assign(error instanceof FontError ? error : new FontError(cause, { cause: error }), { font });
  }
}
