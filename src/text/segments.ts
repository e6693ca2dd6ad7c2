/** Code units. V8 copies the whole string into each segment, so a long one is segmented a stretch at a time. */
const STRETCH = 1000;

/** Text in which each code unit is a character by itself: Latin letters, and everyday punctuation. */
export const PLAIN_TEXT = /^[ -\u02ff\u1e00-\u1eff\u2010-\u2027\u20a0-\u20bf]*$/;

/** Made on first use, since ICU takes some milliseconds to load its rules. */
const segmenters: { grapheme?: Intl.Segmenter; word?: Intl.Segmenter } = {};

function segment(text: string, granularity: 'grapheme' | 'word'): string[] {
  // The locale is fixed, so that the machine's own has no say. Dictionaries go by the script.
  segmenters[granularity] ??= new Intl.Segmenter('en', { granularity });
  const segments: string[] = [];
  for (let start = 0; start < text.length; ) {
    const found = Array.from(segmenters[granularity].segment(text.slice(start, start + STRETCH)), (at) => at.segment);
    // The last two may be a cut one and half of a surrogate pair, so the next stretch starts with them.
    const whole = start + STRETCH < text.length && found.length > 2 ? found.slice(0, -2) : found;
    segments.push(...whole);
    start += whole.join('').length;
  }
  return segments;
}

/** What a reader takes for characters: a letter with its accents, a flag, or joined emoji (UAX #29). */
export const graphemesOf = (text: string): string[] => (PLAIN_TEXT.test(text) ? [...text] : segment(text, 'grapheme'));

/** Words, and what lies between them. Thai, Lao, Khmer and Burmese ones come from ICU's dictionaries. */
export const wordsOf = (text: string): string[] => segment(text, 'word');
