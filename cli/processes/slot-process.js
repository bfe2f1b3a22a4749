// The other end of a `RemoteSlot`.

import { LocalSlot } from "../../www/arena/core/slots.js";
import { chooseEngine } from "../../www/engine/choice.js";
import init from "../../www/engine.js";
import { processRunner } from "./runner.js";

/** @import { Plan } from "../../www/arena/core/plan.js" */

/** @type {{ plan: Plan, runner: ReturnType<typeof processRunner>, slot: LocalSlot } | undefined} */
let table;
let choosing = Promise.resolve();

process.on("message", async (/** @type {import("./remote-slot.js").Order} */ order) => {
  const { plan, confinement, engineFolder, fixture } = order;
  if (plan) {
    if (engineFolder) choosing = chooseEngine(engineFolder);
    const runner = processRunner(confinement);
    table = { plan, runner, slot: new LocalSlot(runner, plan.seats) };
  } else if (fixture) {
    await choosing;
    await init();
    const answer = await table?.slot.play(table.plan, fixture).then(
      (game) => ({ game }),
      (error) => ({ error: { ...error, message: error.message } }),
    );
    // If nobody listens any more, this process is about to end.
    process.send?.(answer, undefined, undefined, () => {});
  } else {
    table?.slot.leave();
  }
});

process.on("disconnect", () => {
  table?.slot.close();
  table?.runner.close();
});
