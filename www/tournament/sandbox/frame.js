// Runs in the sandboxed frame, from its text, and so imports nothing. It only starts and kills
// workers: no bot's code runs here, so it always answers.

/** @param {MessageEvent} greeting */
export default async function serve({ data: kit, ports: [orders] }) {
  if (!orders) return;
  const engine = await WebAssembly.compile(kit.wasm);
  const starter = URL.createObjectURL(new Blob([kit.starter], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;

  // Every order kills the worker. One that brings a port starts the next, which answers there.
  orders.onmessage = ({ ports }) => {
    worker?.terminate();
    if (ports.length === 0) return;
    worker = new Worker(starter);
    worker.postMessage({ code: kit.worker, glue: kit.glue, api: kit.api, engine }, [...ports]);
  };
}
