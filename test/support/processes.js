import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { describe } from 'vitest';

/** A `describe` for tests that watch processes through `/proc`. */
export const describeOnLinux = describe.runIf(existsSync('/proc/self/status'));

/** The processes that run in a folder or below it: a command, its workers and their encoders. */
export function processesIn(folder) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      if (!/^\d+$/.test(pid) || !readlinkSync(`/proc/${pid}/cwd`).startsWith(folder)) return [];
      const kilobytes = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
      return [{ pid: Number(pid), command: readFileSync(`/proc/${pid}/cmdline`, 'utf8'), kilobytes }];
    } catch {
      return [];
    }
  });
}
