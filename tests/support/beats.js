// Relays and rooms in one process, with beats that come only when the test says so.

import assert from "node:assert/strict";
import { mock } from "node:test";
import { WebSocket } from "ws";

globalThis.WebSocket = WebSocket;
mock.timers.enable({ apis: ["setInterval"] });

/** All ends are in this process, so a packet takes turns of its event loop, and no time. */
export async function settle() {
  for (let turn = 0; turn < 80; turn++) await new Promise(setImmediate);
}

export async function beat(count = 1) {
  for (let done = 0; done < count; done++) {
    await settle();
    mock.timers.tick(1000);
  }
  await settle();
}

/** Lets beats pass until it holds, and gives their number. */
export async function until(holds, most = 30) {
  await settle();
  for (let beats = 0; beats <= most; beats++) {
    if (holds()) return beats;
    await beat();
  }
  return assert.fail(`Not after ${most} beats: ${holds}`);
}
