// Which of a hand-in's files is taken as its bot, and what the teacher and the student are told.

import { isImported, isTest, namesLegalMoves } from "./hand-ins/languages.js";

/** @import { Verdict } from "./entry.js" */
/** @import { Failure } from "./fault.js" */
/** @import { Candidate, Files } from "./hand-ins/languages.js" */
/** @import { Note } from "./plan.js" */

/**
 * @typedef {object} Trials
 * @property {(candidate: Candidate) => boolean} canRun The page runs only some languages.
 * @property {(candidate: Candidate) => Promise<Verdict>} verdictOn Builds and tries one file.
 * @property {(verdict: Verdict) => Promise<Score>} scoreOf Lets one that plays meet the built-ins.
 */

/** @typedef {{ share: number, failure?: Failure }} Score In percent, with its first forfeit. */

const MOST_CANDIDATES = 6;

/**
 * @param {Files} files
 * @param {Candidate[]} all The likeliest first.
 * @param {Trials} trials
 * @returns {Promise<Verdict>}
 */
export async function verdictOnFiles(files, all, trials) {
  const candidates = all.filter(trials.canRun);
  /** @type {Verdict[]} */
  const tried = [];
  for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
    const verdict = await trials.verdictOn(candidate);
    tried.push(verdict);
    // That is the student's own word on how to start the bot.
    if (candidate.language === "run" && !verdict.error) break;
  }
  const playing = tried.filter(({ error }) => !error);
  if (playing.length === 0) return verdictOnNone(tried, candidates);

  /** @type {Map<Verdict, Score>} */
  const scores = new Map();
  for (const each of playing[1] ? playing : []) scores.set(each, await trials.scoreOf(each));
  const { chosen = {}, notes } = playing[1]
    ? strongestOf(scores, files)
    : { chosen: playing[0], notes: [] };
  const failed = tried.flatMap((each, rank) => {
    const failure = each.error ?? scores.get(each)?.failure;
    const mayBeMeant = rank < tried.indexOf(chosen) || looksLikeBot(files, `${each.main}`);
    return each !== chosen && failure && mayBeMeant ? { ...each, failure } : [];
  });
  const passedOver = failed.map(({ main, failure }) => noteOn(`${main}`, failure, chosen));
  const unrun = all.filter((each) => !trials.canRun(each) && looksLikeBot(files, each.main));
  if (unrun[0]) passedOver.push({ note: "not_on_page", files: unrun.map(({ main }) => main) });
  // The student needs the compiler's words on the file that has failed.
  const outputs = [...failed, chosen].flatMap(({ output }) => output ?? []);
  return {
    ...chosen,
    output: outputs.join("\n\n") || undefined,
    notes: [...passedOver, ...notes, ...(chosen.notes ?? [])],
  };
}

/**
 * @param {Verdict[]} tried
 * @param {Candidate[]} candidates
 * @returns {Verdict}
 */
function verdictOnNone(tried, candidates) {
  const files = tried.map(({ main }) => `${main}`);
  const untried = candidates.slice(tried.length).map(({ main }) => main);
  const notes = [
    ...(files[1] ? [{ note: "none_plays", files }] : []),
    ...(untried[0] ? [{ note: "untried", files: untried }] : []),
  ];
  return { ...tried[0], notes };
}

/**
 * Of equals the longest, since a starter is short.
 * @param {Map<Verdict, Score>} scores
 * @param {Files} all
 */
function strongestOf(scores, all) {
  const most = Math.max(...[...scores.values()].map(({ share }) => share));
  const lengthOf = (/** @type {Verdict} */ { main = "" }) => String(all[main]).length;
  const best = [...scores.keys()].filter((each) => scores.get(each)?.share === most);
  const [chosen, equal] = best.sort((a, b) => lengthOf(b) - lengthOf(a));
  const files = [...scores].map(([{ main }, { share }]) => `${main} (${share}%)`);
  return { chosen, notes: [{ note: equal ? "tie" : "several", files, main: `${chosen?.main}` }] };
}

/**
 * A helper or a test is not expected to play.
 * @param {Files} files
 * @param {string} path
 */
const looksLikeBot = (files, path) =>
  namesLegalMoves(files[path]) && !isTest(files, path) && !isImported(files, path);

/**
 * It holds the failure's own fields, so that it can be worded in any language.
 * @param {string} file
 * @param {Failure} failure
 * @param {Verdict} chosen
 * @returns {Note}
 */
function noteOn(file, { reason, message, line, diagnosis = "", detail = "" }, { main = "" }) {
  return { note: "other_file", file, main, reason, message, line: line ?? 0, diagnosis, detail };
}
