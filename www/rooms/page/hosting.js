// This device as the host of a room.

import { alertLine, mainButton } from "../../common/forms.js";
import { ask } from "../../shell/dialogs.js";
import { optionError } from "../../shell/option-fields.js";
import { usualBot } from "../../shell/rivals.js";
import { storage } from "../../storage/local.js";
import { claimRoom, forgetRoom, keepRoom } from "../../storage/rooms.js";
import { timing } from "../../storage/settings.js";
import { HostedRoom } from "../room/hosted.js";
import { ownRoom } from "../room/stored.js";
import { roomProblem } from "../texts/index.js";
import { showAbsent } from "./absent.js";
import { Entrance } from "./entrance.js";
import { inviteBox } from "./invite-box.js";
import { showRoom } from "./room-screen.js";

/** @import { App } from "../../shell/types.js" */
/** @import { Texts } from "../../texts/index.js" */

/**
 * Shows the room that is stored.
 * @param {App} app
 * @param {AbortSignal} screen Ends with the screen.
 */
export function hostRoom(app, screen) {
  const state = ownRoom({ isAnyAge: true });
  if (!state) throw roomProblem("no_room");
  const { shell } = app;
  const isTakenOver = claimRoom();
  const hosting = new AbortController();
  const { signal } = hosting;
  const room = new HostedRoom(state, {
    timing,
    nextComputer: ({ game, members }) => ({
      name: computerName(members, shell.texts.of(game)),
      bot: usualBot(game),
    }),
  });
  // Before the entrance closes, so that the guests hear of it.
  signal.addEventListener("abort", () => room.close(false));
  const entrance = new Entrance(room, signal);
  screen.addEventListener("abort", () => hosting.abort());
  addEventListener("pagehide", () => hosting.abort(), { signal });

  function yieldToOtherTab() {
    if (!isTakenOver()) return false;
    hosting.abort();
    const t = shell.texts.get;
    const back = mainButton(t("room.here"), () => app.follow());
    shell.show(t("room"), alertLine(t("over.replaced")), back);
    return true;
  }
  storage.addEventListener("change", yieldToOtherTab, { signal });
  room.addEventListener("change", () => yieldToOtherTab() || keepRoom(state), { signal });
  keepRoom(state);

  function start() {
    const away = room.view.members.filter(({ isAway, nextSeat }) => isAway && nextSeat !== null);
    if (away.length === 0) return deal();
    const facts = { names: away.map(({ name }) => name) };
    ask(
      shell,
      { key: "start", facts, signal },
      ["start.without", () => deal({ skipsAway: true })],
      ["start.with", deal],
    );
  }

  /** @param {Parameters<HostedRoom["start"]>[0]} [how] */
  function deal(how) {
    try {
      shell.notices.clear();
      room.start(how);
    } catch (error) {
      shell.notices.show(optionError(error, shell.texts.of(room.state.game)), { key: "start" });
    }
  }

  /** @param {() => void} go */
  function askToLeave(go) {
    function leave() {
      hosting.abort();
      go();
    }
    function close() {
      room.close(true);
      forgetRoom();
      leave();
    }
    const key = room.guests.hasPaired ? "leave.paired" : "leave.host";
    ask(shell, { key, signal }, ["leave.for_now", leave], ["leave.close", close]);
  }

  function endGame() {
    if (room.isPlaying) ask(shell, { key: "end", signal }, ["end.yes", () => room.endGame()]);
    else room.endGame();
  }

  /** @type {import("./room-screen.js").Role} */
  const role = {
    room,
    invitation: (ending) => inviteBox(entrance, shell.texts, ending),
    trouble() {
      const isWaiting = entrance.isCutOff || (room.source && entrance.failure);
      return isWaiting ? { text: shell.texts.get("room.no_relay") } : undefined;
    },
    isNeeded: () => !signal.aborted && room.guests.wires.size > 0,
    askToLeave,
    host: { start, endGame, seeToAbsent: () => showAbsent(room, shell, signal) },
  };
  const shown = showRoom(app, role, signal);
  entrance.addEventListener("change", shown.render, { signal });
  return shown;
}

/**
 * One of the game's characters that is not in the room yet, or else a number.
 * @param {{ name: string }[]} members
 * @param {Texts} texts Those of the game.
 */
function computerName(members, texts) {
  for (let number = 1; ; number++) {
    const key = `character.${number}`;
    const name = texts.has(key) ? texts.get(key) : texts.get("bot", { number });
    if (!members.some((member) => member.name === name)) return name;
  }
}
