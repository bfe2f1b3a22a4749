// Where a room is shown: on our own page, or in a corner of somebody else's.

import { fill, focusedNear, h } from "../../common/dom.js";
import * as config from "../../config.js";
import { Notices } from "../../shell/notices.js";
import { draft } from "../../storage/drafts.js";
import { timing } from "../../storage/settings.js";
import { PressGuard } from "../../table/guard.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Texts } from "../../texts/index.js" */

/**
 * All in which the two differ.
 * @typedef {object} Stage
 * @property {Texts} texts
 * @property {PressGuard} guard
 * @property {Notices} notices
 * @property {HTMLElement} main
 * @property {Element} [layer] Dialogs go there.
 * @property {string[]} relays With none, the host chooses.
 * @property {() => number} pace That of the computers.
 * @property {(title: string, ...content: Child[]) => void} show
 * @property {(title: string) => void} entitle
 * @property {() => void} startAtTop
 * @property {(fragment: string) => string} linkTo The page's address with it, as other devices can open it.
 * @property {(fragment: string | undefined) => void} standAt So that a reload comes back.
 * @property {() => void} begin Begins anew from the address.
 * @property {() => void} [goHome] Only our own page has a home, and a list of saved games.
 */

/** @param {string} name One that `spieltisch site` or `npm start` has put into the page. */
const meta = (name) =>
  document.querySelector(`meta[name=spieltisch-${name}]`)?.getAttribute("content");

// An owner's own `config.js` need not name any.
const { RELAYS = [] } = config;

/** The room that this tab is in, for a page that has put another fragment into its address since. */
export const tabsRoom = () => draft(`room at ${location.pathname}`, { fragment: "" });

/** @param {Stage} stage Whether its address means another machine on every other device. */
export const isLocal = (stage) =>
  /^(localhost|127\..*|\[::1\]|)$/.test(new URL(stage.linkTo("")).hostname);

/**
 * @param {import("../../shell/types.js").App} app
 * @param {HTMLElement} element It shares the page's styles.
 * @returns {Stage}
 */
export function siteStage(app, element) {
  const { shell } = app;
  return {
    get texts() {
      return shell.texts;
    },
    guard: shell.guard,
    notices: shell.notices,
    main: shell.main,
    relays: meta("relays")?.split(" ") ?? RELAYS,
    pace: () => timing().pace,
    show(title, ...content) {
      shell.entitle(title);
      fill(element, h("h1", {}, title), ...content);
    },
    entitle: (title) => shell.entitle(title),
    startAtTop: () => app.startAtTop(),
    linkTo: (fragment) =>
      new URL(location.pathname + fragment, meta("address") ?? location.href).href,
    standAt: (fragment) => app.standAt(fragment ? location.pathname + fragment : "?room"),
    begin: () => app.follow(),
    goHome: () => app.goTo(location.pathname),
  };
}

/**
 * @param {HTMLElement} frame
 * @param {Pick<Stage, "texts" | "relays" | "pace" | "begin">} given
 * @returns {Stage}
 */
export function embeddedStage(frame, given) {
  const main = h("div", { class: "room-main", tabindex: -1 });
  const notices = new Notices({
    main,
    get texts() {
      return stage.texts;
    },
  });
  fill(frame, notices.element, main);
  /** @type {Stage} */
  const stage = {
    ...given,
    relays: given.relays.length > 0 ? given.relays : RELAYS,
    guard: new PressGuard(frame),
    notices,
    main,
    layer: frame,
    show(title, ...content) {
      const hadFocus = frame.contains(focusedNear(frame));
      fill(main, h("h2", { class: "spoken" }, title), ...content);
      if (hadFocus) main.focus({ preventScroll: true });
    },
    // The title and the scrolling are the page's own.
    entitle() {},
    startAtTop() {},
    linkTo: (fragment) => new URL(fragment, location.href).href,
    standAt(fragment = "") {
      tabsRoom().fragment = fragment;
      // A page may use its fragment for itself.
      if (!/^(#(room|join)=|$)/.test(location.hash)) return;
      history.replaceState(history.state, "", location.pathname + location.search + fragment);
    },
  };
  return stage;
}
