// What a run has found out before its games. It is stored beside them, for the runs that follow.

import { noted } from "../../www/arena/core/plan.js";
import { withoutCommand } from "../../www/arena/core/results/file.js";
import { COURSE_TERMS, HAND_IN } from "../../www/arena/core/schemas.js";
import * as v from "../../www/vendor/valibot.js";

/** @import { Plan } from "../../www/arena/core/plan.js" */

/** What a verdict has changed of an entrant. What it took away is null, since JSON has no undefined. */
const CHANGES = v.record(v.string(), v.unknown());

const FINDINGS = v.object({
  tried: v.array(v.tuple([v.number(), CHANGES])),
  doubts: COURSE_TERMS.entries.doubts,
});

/** @typedef {v.InferOutput<typeof FINDINGS>} Findings */

/** @param {unknown[]} lines */
export const findingsAmong = (lines) => lines.filter((line) => v.is(FINDINGS, line));

/**
 * @param {Plan} asked
 * @param {Plan} judged The same with the verdicts and doubts.
 * @param {Set<number>} tried
 * @returns {Findings}
 */
export function findingsOn(asked, { entrants, doubts }, tried) {
  /** @type {Findings} */
  const findings = { tried: [], doubts };
  for (const [index, entrant] of entrants.entries()) {
    if (!tried.has(index)) continue;
    const before = new Map(Object.entries(asked.entrants[index] ?? {}));
    const changes = Object.entries(withoutCommand(entrant))
      .filter(([key, value]) => value !== before.get(key))
      .map(([key, value]) => [key, value ?? null]);
    findings.tried.push([index, Object.fromEntries(changes)]);
  }
  return findings;
}

/**
 * For each entrant that was tried, the verdict of the first run that did. If a later one judged
 * otherwise, the entrant has a note on that.
 * @param {Plan} plan
 * @param {Findings[]} findings
 */
export function judgedIn(plan, findings) {
  /** @type {Map<number, Plan["entrants"][number]>} */
  const judged = new Map();
  const disputed = new Set();
  for (const [index, changes] of findings.flatMap(({ tried }) => tried)) {
    const fields = Object.entries(changes).map(([key, value]) => [key, value ?? undefined]);
    const verdict = v.safeParse(HAND_IN, Object.fromEntries(fields));
    const asked = plan.entrants[index];
    if (!asked || !verdict.success) continue;
    const entrant = { ...asked, ...verdict.output };
    const first = judged.get(index);
    if (!first) {
      judged.set(index, entrant);
    } else if (first.main !== entrant.main || first.error?.reason !== entrant.error?.reason) {
      if (!disputed.has(index)) judged.set(index, noted(first, { note: "parts_differ" }));
      disputed.add(index);
    }
  }
  return judged;
}

/**
 * @param {Plan} plan
 * @param {Findings[]} findings
 * @param {Map<number, Plan["entrants"][number]>} [judged] Those whose verdicts hold.
 * @returns {Plan}
 */
export function withFindings(plan, findings, judged = judgedIn(plan, findings)) {
  return {
    ...plan,
    entrants: plan.entrants.map((entrant, index) => judged.get(index) ?? entrant),
    doubts: findings[0] ? findings[0].doubts : plan.doubts,
  };
}
