// Brokers on the loopback address.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../cli/serve.js";
import { addBroker, BROKER_PATH } from "../../tools/broker.js";

/** The broker of `npm start`. */
export class TestBroker {
  #running;

  async start() {
    const { server, url } = await serve((_request, response) => response.end(), 0);
    this.#running = { server, ...(await addBroker(server)) };
    this.address = new URL(BROKER_PATH, url.replace("http", "ws")).href;
    return this;
  }

  async stop() {
    const { server, sockets, broker } = this.#running;
    for (const socket of sockets.clients) socket.terminate();
    broker.close();
    server.close().closeAllConnections();
    await once(server, "close");
  }
}

/** A real mosquitto. `start` resolves once it listens. */
export async function mosquitto(folder) {
  const { server, url } = await serve(() => {}, 0);
  const { port } = new URL(url);
  await once(server.close(), "close");
  const settings = join(folder, `mosquitto-${port}.conf`);
  const lines = [
    // Without this it would change to another user, which a private network does not have.
    "user root",
    "allow_anonymous true",
    "set_tcp_nodelay true",
    "max_packet_size 65535",
    `listener 0 ${settings}.socket`,
    `listener ${port} 127.0.0.1`,
    "protocol websockets",
    "socket_domain ipv4",
  ];
  writeFileSync(settings, `${lines.join("\n")}\n`);
  let child;
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  return {
    address: `ws://127.0.0.1:${port}/mqtt`,
    start: () =>
      new Promise((resolve, reject) => {
        child = spawn("mosquitto", ["-c", settings], { env });
        child.on("error", reject).on("exit", reject);
        child.stderr.on("data", (text) => /running/.test(text) && resolve());
      }),
    stop: () => child?.kill("SIGKILL") && once(child, "exit"),
  };
}
