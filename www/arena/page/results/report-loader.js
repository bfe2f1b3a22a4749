// Stands as it is in report.html and the feedback pages, and unpacks their script.

const { body } = await fetch(document.getElementById("script")?.textContent ?? "");
const text = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
