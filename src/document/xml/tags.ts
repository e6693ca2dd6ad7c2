import { InputError, LIMITS, problemAt, quote, type Source } from '../../schema/index.js';
import { badReference } from './references.js';
import type { AttributeSpan, Span } from './span.js';

const NAME = /[\p{L}_:][\p{L}\p{M}\p{N}_:.-]*/uy;
const SPACE = /[ \t\r\n]*/y;
const COMMENT = { opening: '<!--', closing: '-->', what: 'comment' };
const CDATA = { opening: '<![CDATA[', closing: ']]>', what: 'CDATA section' };

/** Is shown each start tag, in document order, and may throw. The span's `end` is not final until the element closes. */
type Listener = (span: Span, attributes: readonly AttributeSpan[]) => void;

/**
 * Checks that a text is well-formed XML, and finds where its tags are. fast-xml-parser accepts truncated files and
 * mismatched tags, and its validator misplaces or misses several faults, so the checking is done here.
 */
export function scanTags(source: Source, listener: Listener): void {
  new Scanner(source, listener).scan();
}

export function malformed(source: Source, offset: number, message: string, code = 'bad-xml'): InputError {
  return new InputError([problemAt({ source, offset }, code, message)]);
}

class Scanner {
  readonly #source: Source;
  readonly #text: string;
  readonly #listener: Listener;
  readonly #open: (Span & { end: number })[] = [];
  #hasRoot = false;
  #at = 0;

  constructor(source: Source, listener: Listener) {
    this.#listener = listener;
    this.#source = source;
    this.#text = source.text;
  }

  scan(): void {
    for (this.#readText(); this.#at < this.#text.length; this.#readText()) {
      if (this.#sees(COMMENT.opening)) this.#skipSection(COMMENT);
      else if (this.#sees(CDATA.opening)) this.#skipSection(CDATA);
      else if (this.#sees('<?')) this.#skipDeclaration();
      else if (this.#sees('<!')) this.#skipDoctype();
      else if (this.#sees('</')) this.#readEndTag();
      else this.#readStartTag();
    }
    const unclosed = this.#open.at(-1);
    if (unclosed) this.#cutShort(`<${unclosed.name}> from line ${this.#lineOf(unclosed)}`);
  }

  #readText(): void {
    const next = this.#text.indexOf('<', this.#at);
    const end = next < 0 ? this.#text.length : next;
    this.#match(SPACE);
    if (this.#at < end && this.#open.length === 0) {
      this.#fail(
        `found ${quote(this.#text.slice(this.#at, end).trim())} outside <anim>, where only comments may stand`,
      );
    }
    this.#checkReferences(end);
  }

  #readStartTag(): void {
    const start = this.#at++;
    const name = this.#match(NAME) || this.#expected('an element name after "<"; write a plain "<" as &lt;');
    if (this.#open.length === 0 && this.#hasRoot) {
      this.#fail(`<${name}> stands after the end of the root element; move it inside`, start);
    }
    if (this.#open.length >= LIMITS.nesting) {
      throw malformed(this.#source, start, `elements are nested deeper than the limit of ${LIMITS.nesting}`, 'limit');
    }
    const attributes: AttributeSpan[] = [];
    for (this.#match(SPACE); !this.#sees('>') && !this.#sees('/>'); this.#match(SPACE)) {
      attributes.push(this.#readAttribute(name));
    }
    const empty = this.#sees('/>');
    this.#at += empty ? 2 : 1;
    const span = { name, start, contentStart: this.#at, end: this.#at };
    this.#hasRoot = true;
    this.#listener(span, attributes);
    if (!empty) this.#open.push(span);
  }

  #readAttribute(element: string): AttributeSpan {
    const start = this.#at;
    const name = this.#match(NAME) || this.#expected(`an attribute, ">" or "/>" in <${element}>`);
    this.#match(SPACE);
    if (!this.#sees('=')) {
      const second = this.#match(NAME);
      if (!second || !this.#sees('=')) this.#expected(`="value" after the attribute "${name}"`);
      this.#fail(
        `the attribute name "${name} ${second}" has a space in it, which XML forbids; remove the space`,
        start,
      );
    }
    this.#at++;
    this.#match(SPACE);
    const mark = this.#text.charAt(this.#at);
    if (/[“”„‘’]/.test(mark)) this.#fail(`the value of "${name}" is in curly quotes; use straight ones: "`);
    if (mark !== '"' && mark !== "'") this.#expected(`the value of "${name}" in quotes`);
    const valueStart = ++this.#at;
    const valueEnd = this.#text.indexOf(mark, valueStart);
    const value = this.#text.slice(valueStart, valueEnd < 0 ? undefined : valueEnd);
    if (/^[^“‘]*[”“]\s*([\w-]+=|\/?>)/.test(value.slice(0, 200))) {
      this.#fail(`the value of "${name}" ends in a curly quote; use a straight one: "`);
    }
    if (value.includes('<'))
      this.#fail(`the value of "${name}" lacks its closing quote, or holds a "<": write that as &lt;`);
    if (valueEnd < 0) this.#cutShort(`the value of "${name}"`);
    this.#checkReferences(valueEnd);
    this.#at++;
    return { name, start, valueStart, valueEnd };
  }

  #readEndTag(): void {
    const start = this.#at;
    this.#at += 2;
    const name = this.#match(NAME);
    this.#match(SPACE);
    if (!this.#sees('>')) this.#expected(`">" to end </${name}`);
    const span = this.#open.pop() ?? this.#fail(`</${name}> closes nothing`, start);
    if (name.toLowerCase() !== span.name.toLowerCase()) {
      const opened = `<${span.name}> from line ${this.#lineOf(span)}`;
      this.#fail(
        `found </${name}>, but ${opened} is still open; close it with </${span.name}>, or end its tag in "/>"`,
        start,
      );
    }
    span.end = ++this.#at;
  }

  #skipDeclaration(): void {
    const start = this.#at;
    const whole = this.#match(/<\?[^<>]*\?>/y);
    if (!whole && !this.#text.includes('>', start)) this.#cutShort('the declaration');
    if (whole && !/["']/.test(whole.replace(/"[^"]*"|'[^']*'/g, ''))) return;
    this.#fail('the declaration is damaged; expected <?xml version="1.0" encoding="UTF-8"?>, or none', start);
  }

  #skipDoctype(): void {
    if (!/^<!(DOCTYPE|ENTITY)/i.test(this.#text.slice(this.#at, this.#at + 9))) {
      this.#expected('a comment, which starts with <!-- and ends with -->');
    }
    const plain = !this.#hasRoot && this.#match(/<!DOCTYPE[^[<>]*>/iy);
    if (!plain) this.#fail('a DOCTYPE that declares entities is refused, as they can expand without limit; remove it');
  }

  #skipSection({ opening, closing, what }: typeof COMMENT): void {
    const start = this.#at + opening.length;
    const end = this.#text.indexOf(closing, start);
    if (end < 0) this.#cutShort(`the ${what} from line ${this.#source.locate(this.#at).line}`);
    this.#at = end + closing.length;
  }

  /** Moves to `end`, checking each "&" on the way. */
  #checkReferences(end: number): void {
    const fault = this.#at < end ? badReference(this.#text.slice(this.#at, end)) : undefined;
    if (fault) this.#fail(fault.message, this.#at + fault.index);
    this.#at = end;
  }

  #sees(text: string): boolean {
    return this.#text.startsWith(text, this.#at);
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0] ?? '';
    this.#at += found.length;
    return found;
  }

  #lineOf(span: Span): number {
    return this.#source.locate(span.start).line;
  }

  #expected(what: string): never {
    const rest = this.#text.slice(this.#at, this.#at + 12);
    if (/^\/?\s*$/.test(rest) && this.#at + 12 > this.#text.length) this.#cutShort('a tag');
    if (rest.startsWith('\u00a0')) this.#fail('found a no-break space inside a tag; type a plain space');
    this.#fail(`found ${quote(rest)}, but expected ${what}`);
  }

  #cutShort(what: string): never {
    this.#fail(`the file ends inside ${what}; it seems to be truncated`, this.#text.trimEnd().length);
  }

  #fail(message: string, offset = this.#at): never {
    throw malformed(this.#source, offset, message);
  }
}
