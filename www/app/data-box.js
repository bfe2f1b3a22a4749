// The home page's box about what is stored: how safe it is, and the backup.

import { button, fill, h, set } from "../common/dom.js";
import { alertLine, buttonRow, folded } from "../common/forms.js";
import { download, fileButton, today } from "../shell/files.js";
import { keysAfter } from "../storage/local.js";

/** All browsers on an iPhone are WebKit, which deletes the data of a site that is not installed. */
const DELETES_AFTER_A_WEEK =
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

const loadBackup = () => import("../storage/backup.js");

/** @param {import("./main.js").App} app */
export function dataBox({ shell }) {
  const t = shell.texts.get;
  const safety = h("p");
  const warning = h("p", { class: "failure" });
  const failure = alertLine();
  const actions = buttonRow();
  const partial = h("span");

  async function showSafety() {
    const isKept = await navigator.storage?.persisted?.().catch(() => false);
    fill(safety, t(isKept ? "data.kept" : "data.at_risk"));
    const isAtRisk = !isKept && DELETES_AFTER_A_WEEK && keysAfter("game:").length > 0;
    fill(warning, isAtRisk && t("data.week"));
  }

  /** @param {unknown} error */
  const fail = (error) => fill(failure, shell.texts.error(error));

  /** A backup without the bots and tournaments is made only for somebody who has been told. */
  async function save() {
    const { arenaContents, backupWith, hasSecretGames } = await loadBackup();
    const name = `spieltisch-backup-${today()}`;
    try {
      download(`${name}.json`, backupWith(await arenaContents()));
      fill(failure, hasSecretGames() && t("data.no_room_games"));
      fill(partial);
    } catch (error) {
      fill(failure, t("data.no_bots", { why: shell.texts.error(error) }));
      const savePart = () => download(`${name}-without-arena.json`, backupWith({}));
      fill(partial, button(t("data.save_part"), savePart));
    }
  }

  /** @param {File} file */
  async function load(file) {
    const { restore } = await loadBackup();
    const restored = await restore(file);
    await shell.settingsChanged("language");
    shell.notices.show(inWords(restored, shell.texts), { key: "backup" });
  }

  const saver = button(t("data.save"), () => save().catch(fail));
  const accepted = { accept: ".json,application/json" };
  const loader = fileButton(t("data.load"), accepted, ([file]) => file && load(file).catch(fail));

  showSafety();
  const element = folded(t("data"), safety, h("p", {}, t("data.about")), failure, actions);
  return [
    warning,
    set(element, { class: "box", ontoggle: () => fill(actions, saver, loader, partial) }),
  ];
}

/**
 * @param {Awaited<ReturnType<typeof import("../storage/backup.js").restore>>} restored
 * @param {import("../texts/index.js").Texts} texts
 */
function inWords({ counts: { failed, damaged, ...counts }, obstacle }, texts) {
  const t = texts.get;
  const added = Object.entries(counts).map(([kind, count]) => t(`added.${kind}`, { count }));
  const sentences = [
    !obstacle && !failed && t("data.restored"),
    obstacle && t("data.bots_left", { why: texts.error(obstacle) }),
    failed && t("data.partly", { failed }),
    damaged && t("data.damaged", { damaged }),
    added.length > 0 ? t("data.added", { added }) : t("data.nothing"),
  ];
  return sentences.filter(Boolean).join(" ");
}
