// Gradescope's "Export Submissions".

import * as v from "../../../../vendor/valibot.js";
import { commonFolder } from "../hand-in.js";
import { listAbove } from "../layouts.js";

/** @import { Layout } from "../layouts.js" */

const TEXT = v.optional(v.string());
const SUBMITTER = v.object({ ":name": v.string(), ":sid": TEXT, ":email": TEXT });
const LIST = v.record(v.string(), v.object({ ":submitters": v.array(SUBMITTER) }));

/** @param {Uint8Array} bytes */
async function listIn(bytes) {
  const { FAILSAFE_SCHEMA, load, mapTag, seqTag, strTag } = await import(
    "../../../../vendor/yaml.js"
  );
  // Ruby has written it, with tags for its own classes.
  const anyTag = { tagName: "", matchByTagPrefix: true };
  const schema = FAILSAFE_SCHEMA.withTags(
    [strTag, seqTag, mapTag].map((tag) => ({ ...tag, ...anyTag })),
  );
  try {
    return v.parse(LIST, load(new TextDecoder().decode(bytes), { schema }));
  } catch {
    return undefined;
  }
}

/**
 * `submission_456/`, whose number changes with each version. A list beside it has the names.
 * @type {Layout}
 */
export async function gradescope(items, _, skip) {
  const file = listAbove("submission_metadata.yml", items);
  if (!file) return undefined;
  const list = await listIn(await file.read());
  if (!list) {
    skip("unreadable_list", file);
    return undefined;
  }
  const top = commonFolder([file.path]);
  return (full) => {
    const [key = "", ...inside] = full.slice(top.length).split("/");
    if (!full.startsWith(top) || !Object.hasOwn(list, key)) return undefined;
    const members = (list[key]?.[":submitters"] ?? []).map((each) => ({
      name: each[":name"],
      id: each[":sid"] || each[":email"] || undefined,
    }));
    members.sort((a, b) => a.name.localeCompare(b.name, "en"));
    // Gradescope puts its own account of the submission there.
    const path = inside.join("/").replace(/^metadata\.yml$/, "");
    const [first = { name: key }, another] = members;
    const team = members.map(({ name }) => name).join(", ");
    return another ? { ...first, team, members, path } : { ...first, key, path };
  };
}
