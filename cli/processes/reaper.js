// Cleans up after a program that is killed. A bot that is stopped would otherwise stay for good.

import { spawn } from "node:child_process";

/** Each line of input lists process groups. When the input ends, for whatever reason, the last counts. */
const SCRIPT = `while read -r line; do groups=$line; done
kill -s KILL -- $groups; chmod -R u+rwx "$1"; rm -rf "$1"`;

/** Windows needs none, since it ends Node's children with Node. */
export class Reaper {
  #child;

  /** @param {string} scratch A folder, which it deletes in the end. */
  constructor(scratch) {
    this.#child = spawn("/bin/sh", ["-c", SCRIPT, "reaper", scratch], {
      detached: true,
      env: {},
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.#child.stdin.on("error", () => {});
    this.ended = new Promise((resolve) => this.#child.on("close", resolve).on("error", resolve));
  }

  /** @param {number[]} groups All that are running. */
  watch(groups) {
    this.#child.stdin.write(`${groups.map((pid) => -pid).join(" ")}\n`);
  }

  close() {
    this.#child.stdin.end();
    return this.ended;
  }
}
