/**
 * Why a bot forfeited, in words.
 * @param {Omit<import("../play.js").Forfeit, "seat">} fault
 * @param {import("../../texts/index.js").Texts} texts
 */
export function faultInWords({ reason, message, line }, { get: t }) {
  return t(`fault.${reason}`, { message }) + (line ? ` ${t("fault.line", { line })}` : "");
}
