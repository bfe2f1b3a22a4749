// Moodle's worksheet and Canvas's gradebook, filled in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readWorksheet } from "../../www/arena/core/results/worksheet.js";
import init from "../../www/engine.js";

await init();

test("any other file is refused", () => {
  const bytes = new TextEncoder().encode("name,points,mail\nAda,1,");
  assert.throws(() => readWorksheet(bytes), { reason: "no_worksheet" });
});
