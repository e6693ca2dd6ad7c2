const ROOT_BITS = 8;
const [CLEAR_CODE, END_CODE, FIRST_CODE] = [256, 257, 258];
const MOST_CODES = 4096;
const BLOCK_BYTES = 255;

/** For each code and each next index, the code of that longer string, or 0. */
const longer = new Uint16Array(MOST_CODES * 256);

/**
 * A GIF's image data: indexes, compressed and cut into blocks. `others` gives for each pixel a second index that would
 * look the same, which is taken where it alone makes the current string longer.
 */
export function compress(indexes: Uint8Array, others: Uint8Array): Uint8Array {
  const packed = new Uint8Array(Math.ceil(indexes.length * 1.51) + 8);
  const keys = new Int32Array(MOST_CODES);
  let [length, pending, pendingBits, bits, next] = [0, 0, 0, ROOT_BITS + 1, FIRST_CODE];
  const put = (code: number) => {
    pending |= code << pendingBits;
    for (pendingBits += bits; pendingBits >= 8; pendingBits -= 8, pending >>= 8) packed[length++] = pending;
  };
  const forget = () => {
    while (next > FIRST_CODE) longer[keys[--next] as number] = 0;
  };

  put(CLEAR_CODE);
  let code = indexes[0] as number;
  for (let at = 1; at < indexes.length; at++) {
    const key = (code << 8) | (indexes[at] as number);
    const known = longer[key] || longer[(code << 8) | (others[at] as number)];
    if (known) {
      code = known;
      continue;
    }
    put(code);
    code = indexes[at] as number;
    if (next === MOST_CODES) {
      put(CLEAR_CODE);
      forget();
      bits = ROOT_BITS + 1;
    } else {
      if (next === 1 << bits) bits++;
      keys[next] = key;
      longer[key] = next++;
    }
  }
  put(code);
  // A decoder adds an entry for the last code too, and so may expect a wider one after it.
  if (next === 1 << bits && next < MOST_CODES) bits++;
  put(END_CODE);
  if (pendingBits > 0) packed[length++] = pending;
  forget();
  return inBlocks(packed.subarray(0, length));
}

function inBlocks(packed: Uint8Array): Uint8Array {
  const data = new Uint8Array(2 + packed.length + Math.ceil(packed.length / BLOCK_BYTES));
  data[0] = ROOT_BITS;
  for (let from = 0, to = 1; from < packed.length; from += BLOCK_BYTES, to += BLOCK_BYTES + 1) {
    const block = packed.subarray(from, from + BLOCK_BYTES);
    data[to] = block.length;
    data.set(block, to + 1);
  }
  return data;
}
