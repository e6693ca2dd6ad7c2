// Just enough of WASI for the synthesizer, with its files in memory. `node:wasi` prints a warning, and needs a folder.

const [SUCCESS, BAD_DESCRIPTOR, NO_SUCH_FILE, NOT_SEEKABLE] = [0, 8, 44, 70];
const [STDOUT, FOLDER] = [1, 3];
const CREATE = 1;
const FDSTAT_BYTES = 24;

/** What a program wrote. */
export interface Output {
  readonly printed: string;
  /** The one file that it made. */
  readonly file: Uint8Array;
}

/** Runs a new instance of a program, so that no run depends on those before it. It can read only `inputs`. */
export function runWasi(
  module: WebAssembly.Module,
  args: readonly string[],
  inputs: Readonly<Record<string, string>> = {},
): Output {
  const [printed, file]: [Buffer[], Buffer[]] = [[], []];
  const descriptors = new Map<number, { written?: Buffer[]; unread?: Buffer }>([[STDOUT, { written: printed }]]);
  const strings = args.map((arg) => Buffer.from(`${arg}\0`));
  const memory = () => Buffer.from((instance.exports.memory as WebAssembly.Memory).buffer);
  const put = (at: number, ...values: number[]) => {
    for (const [index, value] of values.entries()) memory().writeUInt32LE(value, at + 4 * index);
    return SUCCESS;
  };
  const clear = (at: number, length: number) => memory().fill(0, at, at + length) && SUCCESS;
  /** Calls `move` for each buffer of a list, and stores the sum of what it returns at `total`. */
  const transfer = (list: number, count: number, total: number, move: (buffer: Buffer) => number) => {
    let moved = 0;
    for (let at = list; at < list + 8 * count; at += 8) {
      const start = memory().readUInt32LE(at);
      moved += move(memory().subarray(start, start + memory().readUInt32LE(at + 4)));
    }
    return put(total, moved);
  };

  const system = {
    args_sizes_get: (count: number, size: number) =>
      put(count, args.length) || put(size, Buffer.concat(strings).length),
    args_get(pointers: number, text: number) {
      let at = text;
      for (const [index, string] of strings.entries()) {
        put(pointers + 4 * index, at);
        at += string.copy(memory(), at);
      }
      return SUCCESS;
    },
    clock_time_get: (_clock: number, _precision: bigint, time: number) => put(time, 0, 0),
    fd_prestat_get: (descriptor: number, stat: number) => (descriptor === FOLDER ? put(stat, 0, 1) : BAD_DESCRIPTOR),
    fd_prestat_dir_name: (_descriptor: number, name: number) => memory().write('.', name) && SUCCESS,
    fd_fdstat_get: (_descriptor: number, stat: number) => clear(stat, FDSTAT_BYTES),
    fd_fdstat_set_flags: () => SUCCESS,
    fd_close: () => SUCCESS,
    fd_seek: () => NOT_SEEKABLE,
    path_open(_folder: number, _lookup: number, path: number, length: number, flags: number, ...rest: number[]) {
      const input = inputs[memory().toString('utf8', path, path + length)];
      if (input === undefined && !(flags & CREATE)) return NO_SUCH_FILE;
      const descriptor = FOLDER + descriptors.size;
      descriptors.set(descriptor, input === undefined ? { written: file } : { unread: Buffer.from(input) });
      return put(rest.at(-1) ?? 0, descriptor);
    },
    fd_read: (descriptor: number, list: number, count: number, total: number) =>
      transfer(list, count, total, (buffer) => {
        const { unread = Buffer.alloc(0) } = descriptors.get(descriptor) ?? {};
        descriptors.set(descriptor, { unread: unread.subarray(buffer.length) });
        return unread.copy(buffer);
      }),
    fd_write: (descriptor: number, list: number, count: number, total: number) =>
      transfer(list, count, total, (buffer) => {
        descriptors.get(descriptor)?.written?.push(Buffer.from(buffer));
        return buffer.length;
      }),
    proc_exit(code: number) {
      throw new Error(`it stopped with the code ${code}`);
    },
  };
  const instance: WebAssembly.Instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system });
  (instance.exports._start as () => void)();
  return { printed: Buffer.concat(printed).toString(), file: Buffer.concat(file) };
}
