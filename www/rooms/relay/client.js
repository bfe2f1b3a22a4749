// MQTT.js, set up for a relay. It connects again by itself, and notices a socket that is dead.

import { every } from "../../match/timers.js";
import { bytesToHex, connect, randomBytes } from "../../vendor/relay.js";

const RETRY_MILLIS = 1000;
const CONNECT_MILLIS = 10_000;
/** MQTT.js pings after so long a silence, and gives up after half as much again: at four seconds. */
const PING_SECONDS = 2.666;
const LARGEST_FRAME = 1 << 16;

/**
 * The worker of MQTT.js would need a looser Content-Security-Policy than ours. Its types ask for a
 * number as a timer's handle, but it only passes that back.
 * @type {{ set: any, clear: any }}
 */
const STEADY_TIMER = {
  set: (/** @type {() => void} */ run, /** @type {number} */ millis) => every(millis, run),
  clear: (/** @type {() => void} */ stop) => stop(),
};

/**
 * Throws if this page may not use that address, as one on HTTPS may not use `ws:`.
 * @param {string} address It may have a user and a password in it.
 */
export function clientFor(address) {
  const url = new URL(address);
  const login = {
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
  };
  let begun = 0;
  const client = connect({
    protocol: "ws",
    hostname: url.hostname,
    forceNativeWebSocket: true,
    createWebsocket() {
      begun = Date.now();
      return socketTo(url.origin + url.pathname + url.search);
    },
    clientId: bytesToHex(randomBytes(11)),
    ...(login.username && login),
    reconnectPeriod: RETRY_MILLIS,
    reconnectOnConnackError: true,
    connectTimeout: CONNECT_MILLIS,
    // Whoever uses it subscribes at each `connect`, and so knows when packets can come again.
    resubscribe: false,
    // A stream keeps what is not confirmed, and sends no more than its window.
    queueQoSZero: false,
    browserBufferSize: Infinity,
    timerVariant: STEADY_TIMER,
    // Its table of numbers takes a phone a noticeable time to fill.
    writeCache: false,
  });
  // Only now, so that the broker still allows a minute, which is as often as a hidden tab can ping.
  client.on("connect", () => {
    // A line that was slow to connect gets that much time for an answer too.
    const seconds = Math.max(PING_SECONDS, (Date.now() - begun) / 1000);
    client.keepaliveManager?.setKeepalive(seconds);
  });
  client.on("message", () => client.reschedulePing());
  return client;
}

/**
 * MQTT.js would hold the packet until a timer runs, which in a page that is closing none does.
 * @param {ReturnType<typeof clientFor>} client
 * @param {string} topic
 * @param {Uint8Array} packet
 */
export function publishNow(client, topic, packet) {
  // It takes any bytes, although its types ask for Node's.
  client.publish(topic, /** @type {Buffer} */ (packet));
  client.stream.uncork();
}

/**
 * MQTT.js sends a burst as one frame, which a broker may refuse as too large.
 * @param {string} address
 */
function socketTo(address) {
  const socket = new WebSocket(address, "mqtt");
  const send = socket.send.bind(socket);
  socket.send = (/** @type {Uint8Array<ArrayBuffer>} */ bytes) => {
    for (let start = 0; start < bytes.length; start += LARGEST_FRAME)
      send(bytes.subarray(start, start + LARGEST_FRAME));
  };
  return socket;
}
