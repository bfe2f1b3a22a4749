// The workshop's editor: CodeMirror, with the mistakes in a bot marked as they are typed.

import { button, fill, h, styleLinks, VERBATIM } from "../../../common/dom.js";
import * as cm from "../../../vendor/editor.js";
import { findingsIn } from "../../core/syntax.js";

/** @import { Language } from "../library.js" */
/** @typedef {{ from: number, to: number, line: number, message: string, severity: "error" | "warning" }} Mark */

/** Half a word is no mistake yet. */
const PAUSE_MILLIS = 400;

/**
 * Typing over a selection, Chromium would carry its colours on in a `style` attribute, which the
 * page's policy forbids.
 * @param {InputEvent} event
 * @param {cm.EditorView} view
 */
function typeOver({ inputType, data }, view) {
  // A selection that has only just been made is not in the editor's state yet.
  document.dispatchEvent(new Event("selectionchange"));
  if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

/**
 * @param {string} label
 * @param {string} keys How to leave it.
 * @param {(source: string) => void} onchange
 */
function extensionsFor(label, keys, onchange) {
  return [
    cm.syntaxHighlighting(cm.classHighlighter),
    cm.lineNumbers(),
    cm.EditorView.lineWrapping,
    cm.history(),
    cm.indentOnInput(),
    cm.bracketMatching(),
    cm.closeBrackets(),
    // After Escape, CodeMirror itself lets Tab move the focus.
    cm.keymap.of([{ key: "Tab", run: cm.acceptCompletion }, cm.indentWithTab]),
    cm.keymap.of([...cm.closeBracketsKeymap, ...cm.defaultKeymap, ...cm.historyKeymap]),
    cm.EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-description": keys,
      tabindex: "0",
      ...VERBATIM,
    }),
    cm.EditorView.domEventHandlers({ beforeinput: typeOver }),
    cm.EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onchange(`${state.doc}`);
    }),
  ];
}

/**
 * For each bot by its id, its editor as it was left, with all that can be undone.
 * @type {Map<string, { doc: string }>}
 */
const leftStates = new Map();
const FIELDS = { history: cm.historyField };

export class Editor {
  #host = h("div", { hidden: true });
  #problems = h("div", { class: "problems", "aria-live": "polite" });
  #id = "";
  #complete;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Language} */
  #language;
  #extensions;
  #view;
  #t;

  /**
   * @param {import("../../../texts/index.js").Texts} texts
   * @param {(source: string) => void} onchange
   * @param {(language: Language) => import("@codemirror/autocomplete").CompletionSource} complete
   */
  constructor({ get: t }, onchange, complete) {
    this.#t = t;
    this.#complete = complete;
    const keys = h("small", { class: "keys" }, t("editor.keys"));
    const frame = h("div", { class: "editor" }, this.#host);
    this.element = h("div", { class: "source" }, frame, keys, this.#problems);
    this.#extensions = extensionsFor(t("bot.source"), t("editor.keys"), (source) => {
      this.source = source;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#check(), PAUSE_MILLIS);
      onchange(source);
    });
    this.source = "";
    // In a shadow root CodeMirror needs no <style>, which the page's policy forbids.
    const root = this.#host.attachShadow({ mode: "open" });
    const { links, loaded } = styleLinks([new URL("./editor.css", import.meta.url).href]);
    root.append(...links);
    this.#view = new cm.EditorView({ root, parent: root });
    loaded.then(() => {
      this.#host.hidden = false;
    });
  }

  /** @param {import("../library.js").Bot} bot */
  show({ id, source, language }) {
    this.#leave();
    this.#id = id;
    this.source = source;
    this.#language = language;
    const own = language
      ? [cm.StreamLanguage.define(cm.python), cm.indentUnit.of("    ")]
      : cm.javascriptLanguage;
    const completion = cm.autocompletion({ override: [this.#complete(language)], icons: false });
    const extensions = [own, completion, this.#extensions];
    const left = leftStates.get(id);
    let state = left
      ? cm.EditorState.fromJSON(left, { extensions }, FIELDS)
      : cm.EditorState.create({ doc: source, extensions });
    // What a file, a version or another tab has brought can be undone too.
    const changes = { from: 0, to: state.doc.length, insert: source };
    if (`${state.doc}` !== source && left) state = state.update({ changes }).state;
    this.#view.setState(state);
    this.#check();
  }

  /** @param {number} line */
  select(line) {
    const { from, to } = this.#lineAt(line);
    const effects = cm.EditorView.scrollIntoView(from, { y: "center" });
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.#view.focus();
  }

  /**
   * Marks a line on which the running bot failed, until the source is changed.
   * @param {number} line
   * @param {string} message
   */
  markFailure(line, message) {
    this.#mark([{ from: 0, to: 0, line, message, severity: "error" }]);
  }

  close() {
    clearTimeout(this.#timer);
    this.#leave();
    this.#view.destroy();
  }

  #leave() {
    if (this.#id) leftStates.set(this.#id, this.#view.state.toJSON(FIELDS));
  }

  /** @param {number} line */
  #lineAt(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines));
  }

  /** @param {Mark[]} marks */
  #mark(marks) {
    const { state } = this.#view;
    const diagnostics = marks.map(({ line, message, severity, ...place }) => {
      // What has no length, such as a missing end, marks its whole line.
      const { from, to } = place.to > place.from ? place : this.#lineAt(line);
      return { from, to: Math.min(to, state.doc.length), message, severity };
    });
    this.#view.dispatch(cm.setDiagnostics(state, diagnostics));
  }

  #check() {
    const findings = this.#language ? [] : findingsIn(this.source);
    /** @type {Mark[]} */
    const marks = findings.map(({ kind, detail, ...place }) => ({
      ...place,
      message: this.#t(`finding.${kind}`, { detail }),
      severity: kind === "unknown_name" ? "warning" : "error",
    }));
    this.#mark(marks);
    const linkTo = (/** @type {Mark} */ mark) =>
      button(this.#t("finding.at", mark), () => this.select(mark.line), { class: "" });
    fill(this.#problems, ...marks.slice(0, 3).map(linkTo));
  }
}
