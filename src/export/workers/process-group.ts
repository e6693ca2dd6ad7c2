/**
 * Each worker leads a process group, which its encoders join. Ctrl-C then reaches the export alone, which stops them
 * in order. Windows has no groups, but there a process's children end with it.
 */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export function killProcessGroup(leader: number | undefined): void {
  try {
    if (HAS_PROCESS_GROUPS && leader !== undefined) process.kill(-leader, 'SIGKILL');
  } catch {
    // The group has already exited.
  }
}
