/** The block of memory that a solve works in, with the kernels for it: WebAssembly's where they can run. */
/* eslint-disable no-restricted-globals -- WebAssembly and atob are pure, and every JavaScript host has them. */
import { createPlainKernels } from './kernels/plain';
import type { Kernels } from './kernels/types';
import { outOfMemory } from './limits';

export interface Memory {
  readonly floats: Float32Array<ArrayBuffer>;
  readonly kernels: Kernels;
  readonly webAssembly: boolean;
}

const PAGE_BYTES = 65_536;

/**
 * Making a WebAssembly memory takes as long as solving a small river, and a page may hold only so many. So games up to
 * this size borrow one, and take a copy when they are solved.
 */
const MOST_BORROWED = 32 * PAGE_BYTES;

/** `null` where WebAssembly or its SIMD is missing, or a content security policy forbids it. */
let compiled: WebAssembly.Module | null | undefined;
let idle: Memory | undefined;

function compileKernels(base64: string): WebAssembly.Module | null {
  try {
    return new WebAssembly.Module(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
  } catch {
    return null;
  }
}

const plainMemory = (buffer: ArrayBuffer): Memory => ({
  floats: new Float32Array(buffer),
  kernels: createPlainKernels(buffer),
  webAssembly: false,
});

function simdMemory(module: WebAssembly.Module, bytes: number): Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return {
    floats: new Float32Array(memory.buffer),
    kernels: exports as unknown as Kernels,
    webAssembly: true,
  };
}

/** Whether the kernels can run here as WebAssembly. */
export function canCompile(simdKernels: string): boolean {
  if (compiled === undefined) compiled = compileKernels(simdKernels);
  return compiled !== null;
}

/** Gives memory that is all zeros. */
export function takeMemory(bytes: number, simdKernels: string | null): Memory {
  const module = simdKernels && canCompile(simdKernels) ? compiled : null;
  if (simdKernels && idle && bytes <= idle.floats.byteLength) {
    const borrowed = idle;
    idle = undefined;
    borrowed.floats.fill(0, 0, bytes / 4);
    return borrowed;
  }
  try {
    return module ? simdMemory(module, bytes) : plainMemory(new ArrayBuffer(bytes));
  } catch (cause) {
    throw outOfMemory(bytes, cause);
  }
}

/** The memory for a solution to keep. If it is a copy, the memory that was passed in must not be used again. */
export function keepMemory(memory: Memory, bytes: number): Memory {
  if (!memory.webAssembly || memory.floats.byteLength > MOST_BORROWED) return memory;
  idle = memory;
  return plainMemory(memory.floats.buffer.slice(0, bytes));
}
