// Taking a game away: as a file, or as a link.

import { button, field, fill, h, select, set } from "../common/dom.js";
import { buttonRow, folded } from "../common/forms.js";
import { infoOf } from "../engine/games.js";
import { has_chance } from "../engine.js";
import { peopleIn, seatOf } from "../match/seats.js";
import { fragmentOf } from "../storage/links.js";
import { mayChooseSide, outgoing, sideOf } from "../storage/sides.js";
import { Voice } from "../table/voice.js";
import { problemIn } from "../texts/problem.js";
import { download, today } from "./files.js";

/**
 * The parts of a screen with which its game is shared, for as long as the game stays over or not.
 * @param {object} setup
 * @param {import("../match/types.js").Source} setup.source It has a record.
 * @param {import("../storage/saved-games.js").Marks} setup.marks
 * @param {import("../texts/index.js").Texts} setup.texts
 * @param {(isFromPanel: boolean) => void} setup.onshare
 * @param {(seat: number | undefined, isFromPanel: boolean) => void} setup.onside
 */
export function sharing({ source, marks, texts, onshare, onside }) {
  const t = texts.get;
  const { game, outcome } = source.state;
  const seats = (source.seats ?? []).map((seat) => seatOf(seat));
  const people = peopleIn(seats);
  const { names } = new Voice(texts.of(game), seats).brief;
  const side = people.length > 1 && !has_chance(game) ? sideOf(marks) : undefined;
  const mayChoose = mayChooseSide({ game, outcome, seats });
  const result = h("div", { class: "shared", "aria-live": "polite" });

  function record(isFromPanel = true) {
    onshare(isFromPanel);
    return outgoing(source.record ?? "", marks);
  }

  /** @param {string} text A record. */
  const linkTo = async (text) =>
    new URL(location.pathname + (await fragmentOf(text)), location.href).href;

  async function copyLink() {
    element.open = true;
    await offerLink(result, linkTo(record()), t("share.link"), texts);
    result.scrollIntoView({ block: "nearest" });
  }

  /** A phone offers its messengers, and the board stays in view. */
  async function sendLink() {
    if (!navigator.share) return copyLink();
    const url = await linkTo(record(false));
    const refusal = await navigator.share({ url }).catch(problemIn);
    if (refusal && refusal.name !== "AbortError") await copyLink();
  }

  function sideField() {
    /** @type {[string, string][]} */
    const choices = people.map((seat) => [`${seat}`, t("share.only", { name: names[seat] })]);
    choices.unshift(["", t("share.everybody")]);
    /** @param {string} value */
    const choose = (value) => onside(value ? Number(value) : undefined, true);
    return field(t("share.who"), select(choices, `${side ?? ""}`, choose, { name: "side" }));
  }

  /** The record holds the seed, so the ways to share it wait until that has been said. */
  function warning() {
    const agree = () => {
      answers.replaceWith(ways);
      ways.querySelector("button")?.focus();
    };
    const room = h("a", { class: "button primary", href: `?together=${game}` }, t("share.room"));
    const answers = buttonRow(room, button(t("share.anyway"), agree));
    const key = infoOf(game).hidden_cards ? "share.cards" : "share.chance";
    return [h("p", { class: "caution" }, t(key)), answers];
  }

  /** Which side is played here. A link from before the first move may not have said. */
  function sideLine() {
    if (outcome) return undefined;
    if (side !== undefined)
      return h("p", { class: "side-note" }, t("share.side", { name: names[side] }));
    if (!mayChoose || !marks.isShared || marks.linkSeat !== undefined) return undefined;
    const answers = people.map((seat) => button(names[seat], () => onside(seat, false)));
    const group = { class: "side-question", role: "group", "aria-label": t("share.ask") };
    return h("div", group, h("b", {}, t("share.ask")), ...answers);
  }

  const ways = buttonRow(
    button(t("share.copy"), copyLink),
    button(t("share.download"), () => download(`${game}-${today()}.txt`, record())),
  );
  const about = h("p", {}, t(mayChoose ? "share.board" : "share.whole"));
  const content =
    has_chance(game) && !outcome ? warning() : [about, mayChoose && sideField(), ways];
  const element = set(folded(t("share"), ...content, result), { class: "sharing" });
  element.addEventListener("toggle", () => element.scrollIntoView({ block: "nearest" }));
  const line = sideLine();
  const send = { class: "button send trailing" };
  const shortcut = side === undefined ? undefined : button(t("share.send"), sendLink, send);

  /** Follows the game's position. */
  function update() {
    const last = source.events.findLast(
      (event) => event.type === "move" && people.includes(event.seat),
    );
    // A link is out of date with the next move.
    fill(result);
    if (line) line.hidden = side === undefined && last !== undefined;
    const isDue = last?.type === "move" && last.seat === side;
    shortcut?.classList.toggle("primary", isDue);
    // Once the game is over, only whoever made its last move has something to send.
    if (shortcut) shortcut.hidden = outcome !== null && !isDue;
  }

  update();
  return {
    element,
    line,
    shortcut,
    isOfFinishedGame: outcome !== null,
    update,
    remove() {
      for (const part of [element, line, shortcut]) part?.remove();
    },
  };
}

/**
 * Copies a link, shows it in `place`, and says whether it must be copied by hand.
 * @param {HTMLElement} place
 * @param {Promise<string>} link
 * @param {string} label
 * @param {import("../texts/index.js").Texts} texts
 */
export async function offerLink(place, link, label, texts) {
  const copying = copy(link);
  const shown = h("input", { type: "text", readonly: true, value: await link });
  fill(place, field(label, shown));
  shown.select();
  const isCopied = await copying;
  place.append(h("p", {}, texts.get(isCopied ? "share.copied" : "share.by_hand")));
}

/**
 * Answers whether it worked. Safari allows it only during the press, so it takes a promise.
 * @param {Promise<string>} text
 */
export async function copy(text) {
  try {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    if (globalThis.ClipboardItem)
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    else await navigator.clipboard.writeText(await text);
    return true;
  } catch {
    return false;
  }
}
