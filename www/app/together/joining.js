// A guest's way to a table: read the invitation, give a name, show the answer.

import { fill, h } from "../../common/dom.js";
import { alertLine, folded, form, inputField, mainButton } from "../../common/forms.js";
import { fragmentAmid } from "../../common/links.js";
import { readCode } from "../../net/webrtc/codes.js";
import { Peer } from "../../net/webrtc/peer.js";
import { LONGEST_GUEST_NAME } from "../../net/wire.js";
import { changeSetting, setting } from "../../storage/settings.js";
import { keepAwake } from "./awake.js";
import { CodeReader, codeView } from "./code-views.js";

/** @import { App, Screen } from "../main.js" */
/** @import { End } from "../../net/webrtc/codes.js" */

/** @implements {Screen} */
export class Joining {
  #failure = alertLine();
  /** Draws the present step. */
  #step = () => {};
  /** Ends with the step, and turns its camera off. */
  #stepping = new AbortController();
  #app;
  #signal;

  /**
   * @param {App} app
   * @param {string} fragment It may hold an invitation.
   * @param {AbortSignal} signal Ends with this screen.
   */
  constructor(app, fragment, signal) {
    this.#app = app;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#stepping.abort());
    this.#go(() => this.#askForInvitation());
    if (fragment) this.#read(fragment);
  }

  /** @param {string} setting */
  apply(setting) {
    if (setting === "language") this.#go(this.#step);
  }

  get #texts() {
    return this.#app.shell.texts;
  }

  /** @param {() => void} step */
  #go(step) {
    this.#stepping.abort();
    this.#stepping = new AbortController();
    this.#step = step;
    fill(this.#failure);
    if (!this.#signal.aborted) step();
  }

  /** @param {import("../../common/dom.js").Child[]} content */
  #show(...content) {
    this.#app.shell.show(
      this.#texts.get("join"),
      h("section", { class: "box narrow" }, this.#failure, ...content),
    );
  }

  #askForInvitation() {
    const t = this.#texts.get;
    const reader = new CodeReader(
      t("join.paste"),
      this.#texts,
      (text) => this.#read(text),
      this.#stepping.signal,
    );
    const scan = mainButton(t("join.scan"), () => [scan.remove(), reader.startCamera()]);
    this.#show(h("p", {}, t("join.ask")), scan, reader.element);
  }

  /** @param {string} text */
  async #read(text) {
    try {
      const host = await readCode(text, "join");
      // So that a reload keeps the invitation.
      if (!this.#signal.aborted)
        history.replaceState(null, "", location.pathname + fragmentAmid(text, "join"));
      const entered = { name: host.note || (setting("name") ?? "") };
      this.#go(() => this.#askForName(host, entered));
    } catch (error) {
      fill(this.#failure, this.#texts.error(error));
    }
  }

  /**
   * @param {End} host
   * @param {{ name: string }} entered
   */
  #askForName(host, entered) {
    const t = this.#texts.get;
    const attributes = {
      value: entered.name,
      maxlength: LONGEST_GUEST_NAME,
      required: true,
      pattern: ".*\\S.*",
      title: t("join.name_needed"),
      autocomplete: "nickname",
    };
    const asked = inputField(t("join.name"), attributes, (name) =>
      Object.assign(entered, { name }),
    );
    const next = h("button", { class: "button primary" }, t("continue"));
    const answer = async () => {
      changeSetting("name", entered.name.trim());
      next.disabled = true;
      await this.#answer(host, entered.name.trim()).catch(
        (error) => this.#signal.aborted || fill(this.#failure, this.#texts.error(error)),
      );
      next.disabled = false;
    };
    const own = setting("name");
    const warning =
      host.note && own && own !== host.note && t("join.other", { own, name: host.note });
    this.#show(
      h("p", {}, host.note ? t("join.back", { name: host.note }) : t("join.invited")),
      h("p", { class: "failure" }, warning),
      form({ class: "code" }, answer, asked, next),
    );
    asked.querySelector("input")?.focus();
  }

  /**
   * @param {End} host
   * @param {string} name
   */
  async #answer(host, name) {
    const peer = new Peer();
    // Already now, since the host speaks as soon as the channel opens.
    const seated = this.#app.visit(peer.channel, name, this.#signal);
    seated.catch(() => {});
    const code = await peer.answer(host);
    keepAwake(this.#signal);
    this.#go(() => this.#showAnswer(code));
    await seated;
    this.#stepping.abort();
  }

  /** @param {string} code */
  async #showAnswer(code) {
    const [t, { signal }] = [this.#texts.get, this.#stepping];
    const view = await codeView(code, t("join.code"), this.#texts);
    if (signal.aborted) return;
    const again = h("a", { href: "?join" }, t("join.again"));
    const help = folded(t("join.stuck"), h("p", {}, t("join.stuck.help")), again);
    this.#show(h("p", {}, t("join.show")), view, help);
    this.#app.shell.main.focus({ preventScroll: true });
    view.querySelector(".qr")?.scrollIntoView({ block: "nearest" });
  }
}
