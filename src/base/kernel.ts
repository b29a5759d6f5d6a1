// The few parts of the WebAssembly interface that are used. TypeScript has its types only with the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** An exported constant, such as the address of a buffer. */
export interface Address {
  value: number;
}

interface Memory {
  buffer: ArrayBuffer;
  grow(pages: number): void;
}

/** Starts a kernel from the base64 of its generated module. */
export function loadKernel<Exports>(base64: string): Exports & { memory: Memory } {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as never;
}
