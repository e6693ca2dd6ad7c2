import { readFileSync } from 'node:fs';

const PAGE_BYTES = 65536;

export const pagesFor = (bytes: number): number => Math.ceil(bytes / PAGE_BYTES);

/** The functions of one of the `.wat` files here, working on `memory`. */
export function instantiate(name: 'stamp' | 'yuv', memory: WebAssembly.Memory): WebAssembly.Exports {
  const module = new WebAssembly.Module(readFileSync(new URL(`${name}.wasm`, import.meta.url)));
  return new WebAssembly.Instance(module, { frame: { memory } }).exports;
}
