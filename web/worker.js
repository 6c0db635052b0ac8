// Runs the engines (cmd/worker). The page's first message is the compiled
// module; each later one is a request. The other end is app/internal/engine.
"use strict";

importScripts("wasm_exec.js");

async function start(module) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  // The program is meant never to end. The page replaces a worker that reports an error.
  go.run(instance).then(() => reportError(new Error("The engine ended.")), reportError);
}

onmessage = ({ data: module }) => {
  const started = start(module);
  onmessage = ({ data: request }) => started.then(() => sanqiHandle(request)).catch(reportError);
};
