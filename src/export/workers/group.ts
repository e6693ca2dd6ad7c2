/**
 * Each worker leads a process group, which its encoders join. Ctrl-C then reaches the export alone, which stops them
 * in order. Windows has no groups, but there a process's children end with it.
 */
export const HAS_GROUPS = process.platform !== 'win32';

export function killGroup(leader: number | undefined): void {
  try {
    if (HAS_GROUPS && leader !== undefined) process.kill(-leader, 'SIGKILL');
  } catch {
    // Nothing of it was left.
  }
}
