// The other end of a `RemoteLane`. It gets a plan, and then fixtures and empty orders to leave.

import init from "../../engine.js";
import { LocalLane } from "../lanes.js";
import { processRunner } from "./runner.js";

/** @import { Plan } from "../plan.js" */

/** @type {{ plan: Plan, runner: ReturnType<typeof processRunner>, lane: LocalLane } | undefined} */
let table;

process.on("message", async (order) => {
  const { plan, sandbox, fixture } = Object(order);
  if (plan) {
    const runner = processRunner(sandbox);
    table = { plan, runner, lane: new LocalLane(runner, plan.seats) };
  } else if (fixture) {
    await init();
    const answer = await table?.lane.play(table.plan, fixture).then(
      (game) => ({ game }),
      (error) => ({ error: { ...error, message: error.message } }),
    );
    // If nobody listens any more, this process is about to end.
    process.send?.(answer, undefined, undefined, () => {});
  } else {
    table?.lane.leave();
  }
});

process.on("disconnect", () => {
  table?.lane.close();
  table?.runner.close();
});
