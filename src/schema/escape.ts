const REFERENCES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Makes text stay text in XML or HTML, as content or in either kind of quotes. What XML cannot hold becomes U+FFFD. */
export const escapeXml = (text: string): string =>
  text
    .replace(/[&<>"'\t\n\r]/g, (mark) => REFERENCES[mark] ?? `&#${mark.charCodeAt(0)};`)
    .replace(/[^ -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
