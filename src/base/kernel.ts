// The few parts of the WebAssembly interface that are used. TypeScript has its types only with the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** An exported constant, such as the address of a buffer. */
export interface Address {
  value: number;
}

export interface Memory {
  buffer: ArrayBuffer;
  grow(pages: number): void;
}

const compiled = new Map<string, object>();

function compile(base64: string): object {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}

/** Starts a kernel from the base64 of its generated module. */
export function loadKernel<Exports>(base64: string): Exports & { memory: Memory } {
  const module = compiled.get(base64) ?? compile(base64);
  compiled.set(base64, module);
  return new WebAssembly.Instance(module).exports as never;
}
