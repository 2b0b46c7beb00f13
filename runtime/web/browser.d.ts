// What browsers have that this version of TypeScript does not know, and what the page adds.
declare class DecompressionStream {
  constructor(format: "deflate");
  readonly readable: ReadableStream<Uint8Array>;
  readonly writable: WritableStream<Uint8Array>;
}

interface Window {
  jumpwire: ReturnType<typeof start>;
}
