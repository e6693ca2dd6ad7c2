import { readFileSync } from 'node:fs';
import { packagePath } from '../assets/index.js';

const PAGE_BYTES = 65536;

export const pagesFor = (bytes: number): number => Math.ceil(bytes / PAGE_BYTES);

/** The functions of one of the `.wat` files here, working on `memory`. */
export function instantiate(name: 'stamp' | 'yuv', memory: WebAssembly.Memory): WebAssembly.Exports {
  const module = new WebAssembly.Module(readFileSync(packagePath(`dist/render/${name}.wasm`)));
  return new WebAssembly.Instance(module, { frame: { memory } }).exports;
}
