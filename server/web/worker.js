// Runs the computer's searches beside the page, which posts its compiled module with each job.
"use strict";

importScripts("/stonehall.js");

/** @param {MessageEvent<[WebAssembly.Module, string]>} event */
onmessage = function (event) {
  wasm_bindgen.initSync({ module: event.data[0] });
  wasm_bindgen.think(event.data[1]);
};
