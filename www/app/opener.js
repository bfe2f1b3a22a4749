// The home page's place to open a record, a link or an invitation.

import { button, field, fill, h, set, VERBATIM } from "../common/dom.js";
import { alertLine, buttonRow, folded } from "../common/forms.js";
import { fileButton, readText } from "../shell/files.js";
import { draft } from "../storage/drafts.js";
import { fragmentAmid, recordIn } from "../storage/links.js";
import { problem } from "../texts/problem.js";

/** @param {import("./main.js").App} app */
export function opener(app) {
  const { texts } = app.shell;
  const t = texts.get;
  const kept = draft("record", { text: "" });
  const pasted = h("textarea", { rows: 5, ...VERBATIM }, kept.text);
  pasted.addEventListener("input", () => {
    kept.text = pasted.value;
  });
  const failure = alertLine();
  /** @param {File | string} given */
  const open = async (given) => {
    try {
      const start = await new Blob([given]).slice(0, 100).text();
      if (/^\s*\{\s*"spieltisch":\s*"backup"/.test(start)) throw problem("is_backup");
      const text = typeof given === "string" ? given : await readText(given);
      const invitation = fragmentAmid(text, "room") ?? fragmentAmid(text, "join");
      if (invitation) return location.assign(invitation);
      const fragment = fragmentAmid(text);
      await app.openRecord(fragment ? await recordIn(fragment) : text, fragment !== undefined);
      kept.text = "";
    } catch (error) {
      fill(failure, texts.error(error));
    }
  };
  const choose = fileButton(t("record.file"), {}, ([file]) => file && open(file));
  const buttons = buttonRow(
    button(t("record.load"), () => open(pasted.value)),
    choose,
  );
  const element = folded(t("record.open"), field(t("record.paste"), pasted), failure, buttons);
  return set(element, { class: "box", open: kept.text !== "" });
}
