import { readFileSync, rmSync, statSync } from 'node:fs';
import { checkedTarget, writeFailure } from '../../export/index.js';
import { escapeXml, formatProblem, InputError, optionName, quote } from '../../schema/index.js';
import type { SceneSnapshot, SnapshotResult } from '../result.js';

/**
 * Removes the results of an earlier run, so that one which stops early does not seem to have passed. Any other file is
 * refused: `--junit scenes/*.anim` names a scene.
 */
export function clearJunit(file: string): void {
  try {
    const target = checkedTarget(file, new Set());
    if (!statSync(target, { throwIfNoEntry: false })?.size) return;
    if (!/^(?:\s|<[?!][^>]*>)*<testsuite/.test(readFileSync(target, 'utf8'))) {
      throw new InputError(
        `cannot write ${quote(file)}: what is there is not JUnit XML; give ${optionName('junit')} a file of its own`,
      );
    }
    rmSync(target);
  } catch (error) {
    throw writeFailure(file, error);
  }
}

/** One test case for each scene. A difference is a failure, and a comparison that could not be made is an error. */
export function toJunit({ files, obsolete }: SnapshotResult): string {
  const failures = files.filter(({ status }) => status === 'differs').length;
  const errors = files.filter((file) => file.errors.length > 0).length;
  const counts = `name="appleseed snapshot" tests="${files.length}" failures="${failures}" errors="${errors}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite ${counts}>`,
    ...files.flatMap(testCase),
    ...output(
      obsolete.map((path) => `obsolete: ${path}`),
      '    ',
    ),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}

function testCase({ file, status, messages, errors, notices }: SceneSnapshot): string[] {
  const lines = [...errors.map((error) => formatProblem(error)), ...messages];
  const tag = errors.length > 0 ? 'error' : 'failure';
  const verdict = `      <${tag} type="${status}" message="${escapeXml(lines[0] ?? '')}">${textOf(lines)}</${tag}>`;
  return [
    `    <testcase classname="appleseed.snapshot" name="${escapeXml(file)}" file="${escapeXml(file)}">`,
    ...(status === 'passed' || status === 'updated' ? [] : [verdict]),
    ...output(notices, '      '),
    '    </testcase>',
  ];
}

const textOf = (lines: readonly string[]) => lines.map(escapeXml).join('\n');

const output = (lines: readonly string[], indent: string) =>
  lines.length > 0 ? [`${indent}<system-out>${textOf(lines)}</system-out>`] : [];
