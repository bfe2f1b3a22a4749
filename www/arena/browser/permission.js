// Finds out whether the page's Content-Security-Policy lets the bots' frames start. Those say nothing
// if it does not. So a frame that inherits the same policy, but is open to the page, tries it first.

import { addFrame } from "./frames.js";

const TRIAL = `export default ({ ports: [port] }) => {
  const script = new Blob(["postMessage(0)"], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  worker.onmessage = () => port.postMessage(true);
  worker.onerror = () => port.postMessage(false);
}`;

/** @returns {Promise<boolean>} However long that takes. */
export async function policyAllowsBots() {
  const { frame, loaded } = addFrame({});
  await loaded;
  const inner = frame.contentDocument?.defaultView;
  const isAllowed = await new Promise((resolve) => {
    // A page that is itself sandboxed cannot look into any frame.
    if (!inner) return resolve(true);
    if (!inner.onmessage) return resolve(false);
    inner.addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      resolve(false);
    });
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    inner.postMessage({ code: TRIAL }, "*", [port2]);
  });
  frame.remove();
  return isAllowed;
}
