// Runs in the sandboxed frame, from its text, and so imports nothing. It only starts and kills
// workers: no bot's code runs here, so it always answers.

/** @param {MessageEvent} greeting */
export default function serve({ data: kit, ports: [orders] }) {
  if (!orders) return;
  const starter = URL.createObjectURL(new Blob([kit.starter], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let engine;

  /**
   * It comes once, before the first worker that needs it.
   * @type {Promise<object> | undefined}
   */
  let python;
  let latest = 0;

  // Every other order kills the worker. One that brings a port starts the next, which answers there.
  orders.onmessage = async ({ data: order, ports }) => {
    if (order === "ping") return orders.postMessage("pong");
    worker?.terminate();
    latest += 1;
    const number = latest;
    if (order?.python) {
      const { bytes, ...files } = order.python;
      python = WebAssembly.compile(bytes).then((wasm) => ({ ...files, wasm }));
    }
    const [port] = ports;
    if (!port) return;
    engine ??= WebAssembly.compile(kit.wasm);
    try {
      // Either may fail while the other still compiles, so both are awaited at once.
      const compiled = await Promise.all([engine, order?.isPython && python]);
      if (number !== latest) return;
      worker = new Worker(starter);
      const [module, pythonKit] = compiled;
      worker.postMessage(
        { code: kit.worker, texts: kit.texts, engine: module, python: pythonKit },
        [port],
      );
    } catch (error) {
      // Or the page would take it for a slow start.
      port.postMessage({ type: "ended", why: String(error) });
    }
  };
}
