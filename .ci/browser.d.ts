// What the pages' scripts use of the generated stonehall.js, and of a worker's scope.
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(canvas: HTMLCanvasElement, onPanic: (message: string) => void): Promise<void>;
  think(job: string): Promise<void>;
};
declare function importScripts(url: string): void;
