// Canvas's "Download Submissions".

import { commonFolder } from "../hand-in.js";
import { groupedBy, ownName } from "../layouts.js";

/** @import { Layout } from "../layouts.js" */

const ANONYMOUS = /^(?<start>(?<late>late_)?(?<name>anon_(?<id>[a-z\d]{5})))_(?<rest>.+)$/i;
const NAMED =
  /^(?<start>(?<name>.+?)_(?<late>late_)?(?<id>\d+))_(?<rest>\d{3,}_.+|(text|link)\.html)$/i;
const UPLOAD = /^(?<number>\d{3,})_(?<given>.+)$|^(text|link)\.html$/;

/** Canvas adds this to a name that the student has used before. */
const SUFFIX = /(-\d+)?(-[\da-f-]{36})?(?=\.\w+$|$)/;

/** @param {string} full */
function partsOf(full) {
  const file = full.replace(/^[^/]+\//, "");
  const { groups } = ANONYMOUS.exec(file) ?? NAMED.exec(file) ?? {};
  const { start, name, id, late, rest = "" } = groups ?? {};
  const upload = UPLOAD.exec(rest);
  if (!name || !id || !upload || file.includes("/")) return undefined;
  const { number, given = rest } = upload.groups ?? {};
  return { start, name, id, late, number, given };
}

/**
 * `lovelaceada_LATE_101_5001_bot.py`, or `LATE_anon_k7PqZ_5001_bot.py`. The second number is the
 * file's own, and the upload of feedback needs it too.
 * @type {Layout}
 */
export async function canvas(items) {
  const files = items.filter(({ path }) => partsOf(path));
  if (new Set(files.map(({ path }) => commonFolder([path]))).size > 1) return undefined;
  /** @type {Map<string, string>} */
  const paths = new Map();
  for (const own of groupedBy(files, ({ path }) => partsOf(path)?.id ?? "").values()) {
    for (const { path } of own) {
      const given = partsOf(path)?.given ?? "";
      paths.set(path, await ownName(given, given.replace(SUFFIX, ""), own));
    }
  }
  return (full) => {
    const parts = partsOf(full);
    if (!parts) return undefined;
    const { start, name, id, late, number, given } = parts;
    const path = paths.get(full) ?? given;
    const address = number && `${start}_${number}`;
    const version = number?.padStart(20, "0");
    return { name, id, path, address, version, task: path, note: late ? "late" : undefined };
  };
}
