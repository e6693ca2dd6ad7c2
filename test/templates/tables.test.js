import { expect, test } from 'vitest';
import { parseTable } from '../../dist/batch/table.js';

const isWanted = (header) => /^(who|price)$/i.test(header);
const read = (content, file = 'a.csv') => parseTable(file, Buffer.from(content), isWanted);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

const ROWS = [{ who: 'Zoë, "Z"', price: '9.50' }, { who: 'two\nlines' }];

test.each([
  ['plain', 'who,price\n"Zoë, ""Z""",9.50\n"two\nlines",\n', [2, 3]],
  ["with Excel's mark and line ends", '\ufeffwho,price\r\n"Zoë, ""Z""",9.50\r\n"two\r\nlines",\r\n', [2, 3]],
  ['with semicolons, in Windows-1252', Buffer.from('who;price\n"Zoë, ""Z""";9.50\n"two\nlines";', 'latin1'), [2, 3]],
  ['with tabs, in UTF-16', utf16('who\tprice\nZoë, "Z"\t9.50\n"two\nlines"\t\n'), [2, 3]],
  ['with blank rows and spaces', '\n WHO , Price,\n,,\n "Zoë, ""Z""", 9.50 ,\n\n"two\nlines"\n\n', [4, 6]],
  ['under a title', 'sep=;\nGuests, 2024;\nwho;price\n"Zoë, ""Z""";9.50\nwho;price\n"two\nlines";\n', [4, 6]],
  [
    'as JSON',
    '[\n {"who": "Zoë, \\"Z\\"",\n  "price": 9.50, "tags": [{}]},\n {"Who": "two\\nlines", "price": null}]',
    [2, 4],
  ],
  ['as JSON Lines', '{"who": "Zoë, \\"Z\\"", "price": 9.50}\r\n\r\n{"who": "two\\nlines"}\r\n', [1, 3]],
])('a table %s gives the same rows, each with its line', (_, content, lines) => {
  expect(read(content).rows).toEqual(ROWS.map((cells, index) => ({ number: index + 1, line: lines[index], cells })));
});

test('an empty cell between tabs keeps the next in its column', () => {
  expect(read('id\twho\tprice\n\t\t3\n1\t\t4', 'a.tsv').rows.map(({ cells }) => cells)).toEqual([
    { price: '3' },
    { id: '1', price: '4' },
  ]);
});

test.each([
  ['who,price\nMia,1\nSmith, John,2', 'a.csv:3: this row has 3 cells, but the header has 2'],
  ['who,price\nMia,1\n"Gus,2\nAda,3\n', 'a.csv:3: this row cannot be read: its quotes do not pair up'],
  ['who,price\n"Gus,2\n"Ada",3\n', 'a.csv:2: this row cannot be read'],
  ['who,price,Who\n1,2,3', 'a.csv:1: two columns are named "Who"'],
  ['who,price\n\n', 'a.csv: the table has no rows'],
  ['PK\x03\x04', 'save the sheet as "CSV UTF-8"'],
  [Buffer.concat([Buffer.from('who\nZoë\nJos'), Buffer.of(0xe9)]), 'a.csv:3: this line is not valid UTF-8'],
  ['[{"who": "a"},\n{"who": "b"\n"price": 1}]', 'a.csv:3: this is not valid JSON'],
  ['{"who": "a"}\n{"who": Mia}\n{"who": "c"}', 'a.csv:2: this is not valid JSON'],
  ['[{"who": "a"},\n"b"]', 'a.csv:2: row 2 is not an object'],
  ['[{"who": ["a"]}]', 'a.csv:1: row 1 has a list or an object for "who"'],
])('%j is refused', (content, message) => {
  expect(() => read(content)).toThrow(message);
});
