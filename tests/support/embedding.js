// A host's page with the element in it.

import { host } from "./browser.js";
import { quickSite } from "./quick-site.js";

// The package lies on another origin, whose server knows no MIME type for WebAssembly.
export const cdn = await host((request, response) => {
  response.setHeader("Access-Control-Allow-Origin", "*");
  if (request.url.endsWith(".wasm")) response.setHeader = () => response;
  quickSite(request, response);
});

export async function pageWith(open, body) {
  const html = `<!doctype html><meta charset=utf-8>${body}<script type=module src="${cdn.url}www/element.js"></script>`;
  return open(
    (await host((_, response) => response.setHeader("Content-Type", "text/html").end(html))).url,
  );
}
