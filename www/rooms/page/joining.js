// The steps into a room, and then the room itself. The steps of a guest's two ways are in
// `join-by-link.js` and `join-by-codes.js`.

import { fill, h } from "../../common/dom.js";
import { alertLine, form, mainButton } from "../../common/forms.js";
import { fragmentAmid } from "../../storage/links.js";
import { changeSetting, setting } from "../../storage/settings.js";
import { codeReader } from "./code-views.js";
import { joinByCodes } from "./join-by-codes.js";
import { joinByLink } from "./join-by-link.js";
import { nameField } from "./name-field.js";
import { RoomScreen } from "./room-screen.js";
import { sitIn } from "./sitting.js";
import { troubleLine } from "./trouble.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Room } from "../room/room.js" */

/** Sends `change` once it has a room, and with each change of that. */
export class Joining extends EventTarget {
  /** @type {Room | undefined} */
  room;
  /** @type {RoomScreen | undefined} */
  screen;
  #failure = alertLine();
  /** Draws the present step. */
  #step = () => {};
  /** Ends with the step, and turns its camera off or takes its room away. */
  #stepping = new AbortController();
  #sitting = new AbortController();
  #isNamed;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {string} name If it is empty, the person is asked.
   * @param {AbortSignal} signal Ends it all.
   */
  constructor(stage, name, signal) {
    super();
    this.stage = stage;
    this.signal = signal;
    this.entered = { name: name || (setting("name") ?? "") };
    this.#isNamed = name !== "";
    signal.addEventListener("abort", () => {
      this.#stepping.abort();
      this.#sitting.abort();
    });
  }

  get texts() {
    return this.stage.texts;
  }

  /** Shows the same in another language. */
  redraw() {
    if (this.screen) this.screen.redraw();
    else this.#go(this.#step);
  }

  /** @param {(t: import("../../texts/index.js").Texts["get"], signal: AbortSignal) => Child[]} content Of the next step. */
  show(content) {
    this.#go(() => {
      const t = this.texts.get;
      const parts = content(t, this.#stepping.signal);
      this.stage.show(
        t("join"),
        h("section", { class: "box narrow joining" }, this.#failure, ...parts),
      );
    });
  }

  /** @param {unknown} error */
  fail = (error) => void fill(this.#failure, this.texts.error(error));

  /** @param {string} [why] */
  askForInvitation(why) {
    this.room = undefined;
    this.#sitting.abort();
    this.show((t, signal) => {
      const read = (/** @type {string} */ text) => this.read(text).catch(this.fail);
      const reader = codeReader(t("join.paste"), this.texts, read, signal);
      const scan = mainButton(t("join.scan"), () => {
        scan.remove();
        reader.startCamera();
      });
      return [h("p", {}, t("join.ask")), scan, reader.element];
    });
    fill(this.#failure, why);
  }

  /**
   * @param {() => { above?: Child, label?: string, hint?: string }} describe
   * @param {() => unknown} then
   */
  async askForName(describe, then) {
    if (this.#isNamed) return void (await then());
    this.show((t) => {
      const { above, label = t("join.enter"), hint } = describe();
      const next = h("button", { class: "button main" }, label);
      const enter = async () => {
        this.entered.name = this.entered.name.trim();
        changeSetting("name", this.entered.name);
        next.disabled = true;
        await Promise.resolve().then(then).catch(this.fail);
        next.disabled = false;
      };
      const asked = nameField(this.texts, this.entered);
      return [above, form({ class: "code" }, enter, asked, next), h("p", { class: "hint" }, hint)];
    });
    // On somebody else's page, the focus is not ours to take.
    if (this.stage.goHome) this.stage.main.querySelector("input")?.focus();
  }

  /**
   * Shows the room as soon as this device knows it, and until then why it does not.
   * @param {import("../room/stays.js").Stay} stay
   * @param {import("../room/visit.js").Seen} [seen]
   */
  enter(stay, seen) {
    const { stage } = this;
    this.room = undefined;
    this.#sitting.abort();
    this.#sitting = new AbortController();
    const { signal } = this.#sitting;
    const room = sitIn(stage, stay, seen, signal);
    this.room = room;
    this.show((_, step) => [troubleLine(this, room, step)]);
    const follow = () => {
      const isShown = room.view && !["replaced", "removed"].includes(room.visit.ending ?? "");
      if (isShown && !this.screen) {
        this.#go(() => {});
        this.screen = new RoomScreen(this, room, this.#stepping.signal);
        stage.startAtTop();
      } else if (!isShown && this.screen) {
        this.show((_, step) => [troubleLine(this, room, step)]);
      }
      this.dispatchEvent(new Event("change"));
    };
    room.addEventListener("change", follow, { signal });
    follow();
    return room;
  }

  /** @param {string} text Rejects if it holds no invitation. */
  async read(text) {
    const link = fragmentAmid(text, "room");
    await (link ? joinByLink(this, link) : joinByCodes(this, text));
  }

  /** @param {() => void} step */
  #go(step) {
    this.#stepping.abort();
    this.#stepping = new AbortController();
    this.#step = step;
    this.screen = undefined;
    fill(this.#failure);
    if (!this.signal.aborted) step();
  }
}
