// Lets a page that is opened after a crash know what was running. Each tab keeps that in the storage,
// and takes it away when it is closed or reloaded. So what a tab that is gone has left tells of a crash.

import { deferred } from "../../common/waiting.js";
import { keysAfter, newId, PLAYING, read, remove, write } from "../../storage/local.js";
import * as v from "../../vendor/valibot.js";
import { crashWatch } from "../browser/runner.js";

const BLAMED = "crashed-bots";
const CODES = v.array(v.string());
const OCCUPANTS = v.array(v.object({ code: v.string(), name: v.string() }));
const RECORD = v.object({
  present: OCCUPANTS,
  busy: OCCUPANTS,
  suspects: CODES,
  wasHidden: v.boolean(),
});

/** Judges what earlier tabs have left, and from then on keeps this tab's record. */
export async function recordCrashes() {
  const { codes } = read(BLAMED) ?? {};
  if (v.is(CODES, codes)) crashWatch.blamed = new Set(codes);
  crashWatch.addEventListener("verdict", () => write(BLAMED, { codes: [...crashWatch.blamed] }));

  const key = PLAYING + newId();
  const keys = keysAfter(PLAYING).map((id) => PLAYING + id);
  for (const left of await ofTabsThatAreGone(keys, key)) {
    const record = read(left);
    remove(left);
    // A browser also ends tabs in the background to make room.
    if (v.is(RECORD, record) && !Reflect.get(document, "wasDiscarded"))
      crashWatch.judge(record, !record.wasHidden);
  }
  keepRecord(key);
}

/**
 * @param {string[]} keys
 * @param {string} own From now on, other tabs can tell that this one lives.
 */
async function ofTabsThatAreGone(keys, own) {
  try {
    await holdForGood(own);
    const { held = [] } = await navigator.locks.query();
    return keys.filter((key) => !held.some(({ name }) => name === key));
  } catch {
    // Over plain HTTP there are no locks. A tab that is reloaded still knows its own former key.
    const former = swapInSession(PLAYING, own);
    return keys.filter((key) => key === former);
  }
}

/** @param {string} lock The browser releases it when the tab is gone. */
function holdForGood(lock) {
  const granted = deferred();
  const hold = () => {
    granted.resolve();
    return new Promise(() => {});
  };
  navigator.locks.request(lock, hold).catch(granted.reject);
  return granted.promise;
}

/** @type {(key: string, value: string) => string | null} */
function swapInSession(key, value) {
  try {
    const former = sessionStorage.getItem(key);
    sessionStorage.setItem(key, value);
    return former;
  } catch {
    return null;
  }
}

/** @param {string} key */
function keepRecord(key) {
  let isLeaving = false;
  function store() {
    const { scene } = crashWatch;
    if (isLeaving || scene.present.length === 0) remove(key);
    else write(key, { ...scene, wasHidden: document.hidden });
  }
  /** @param {PageTransitionEvent} event */
  function follow({ type }) {
    isLeaving = type === "pagehide";
    store();
  }
  crashWatch.addEventListener("scene", store);
  document.addEventListener("visibilitychange", store);
  addEventListener("pagehide", follow);
  addEventListener("pageshow", follow);
}
