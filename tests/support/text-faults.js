// Text that a reader cannot read whole.

/** Runs in the page. Gives each text that is cut off, broken within a word, or covered. */
export async function textFaults() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const faults = new Set();
  const styles = new Map();
  const styleOf = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const lineOf = (element) => (element ? [element, ...lineOf(element.parentElement)] : []);
  const top = document.querySelector("dialog[open], :popover-open") ?? document.body;

  /**
   * A panel lies over an inert board on purpose, and an effect over a face, whose initial is only
   * a picture. Some text is only for screen readers.
   */
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest("[inert]:not(.pile), .face, textarea") &&
    styleOf(element).fontSize !== "0px" &&
    lineOf(element).every((each) => styleOf(each).clipPath !== "inset(50%)");

  /** Each word's box, without the empty space above and below its letters. */
  function wordsOf(node) {
    const range = document.createRange();
    return [...node.data.matchAll(/[^\s/–—-]+[/–—-]?/g)].flatMap(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [box, ...more] = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (more.some(({ y }) => Math.abs(y - box.y) > 4)) faults.add(`"${word}" is broken`);
      if (!box) return [];
      const slack = Math.min(box.height, box.width) / 4;
      const { left, right } = box;
      return { word, node, left, right, top: box.top + slack, bottom: box.bottom - slack };
    });
  }

  /** Answers whether it is in view. What has to be scrolled to is not, and is not cut either. */
  function checkFrames(word) {
    if (word.left < -1 || word.right > innerWidth + 1)
      faults.add(`"${word.word}" is off the screen`);
    for (const frame of lineOf(word.node.parentElement).slice(0, -2)) {
      const { overflowX, overflowY, display } = styleOf(frame);
      const isBox = frame.matches(".button, .seat, .choices label, .tile, .box, td, th, .bubble");
      // An effect may stand out from its seat.
      const holds = isBox && !word.node.parentElement.closest(".effect");
      if (display === "contents" || (overflowX === "visible" && !holds)) continue;
      const box = frame.getBoundingClientRect();
      const isBeside = word.left < box.left - 1 || word.right > box.right + 1;
      const isBeyond = word.top < box.top - 1 || word.bottom > box.bottom + 1;
      const scrolls = overflowY === "auto" && !frame.matches(".stage");
      if (isBeside || (isBeyond && !scrolls))
        faults.add(`"${word.word}" is cut by .${frame.className}`);
      if (isBeyond) return false;
      if (frame === top) break;
    }
    return true;
  }

  const isSticky = (element) => lineOf(element).some((each) => styleOf(each).position === "sticky");

  function paints(element) {
    const { backgroundColor, backgroundImage } = styleOf(element);
    const isClear =
      /^rgba\(.*, 0(\.[0-2]\d*)?\)$/.test(backgroundColor) && backgroundImage === "none";
    return element instanceof SVGGeometryElement || !isClear;
  }

  function checkCover({ word, node, left, right, top: y, bottom }) {
    for (const x of [left + 2, (left + right) / 2, right - 2]) {
      const stack = document.elementsFromPoint(x, (y + bottom) / 2);
      const own = stack.findIndex((element) => element.contains(node));
      // A bar that stays in view lets the page scroll beneath it.
      const cover = stack
        .slice(0, own)
        .find((each) => isShown(each) && paints(each) && !isSticky(each));
      if (cover) faults.add(`"${word}" is covered by .${cover.closest("[class]").classList}`);
    }
  }

  function checkField(field) {
    const text = field.selectedOptions?.[0]?.text ?? field.placeholder;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = styleOf(field);
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = field.matches("select") ? 16 : 0;
    const taken = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight) + arrow;
    if (ruler.measureText(text).width > field.clientWidth - taken + 1)
      faults.add(`"${text}" is cut in its field`);
  }

  const words = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    if (Number.parseFloat(styleOf(node.parentElement).fontSize) < 10.9)
      faults.add(`"${node.data}" is too small`);
    words.push(...wordsOf(node).filter(checkFrames));
  }
  for (const field of top.querySelectorAll("select, [placeholder]"))
    if (isShown(field)) checkField(field);

  // What takes no taps covers text all the same.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  // The browser cannot say what lies above something inert.
  for (const word of words) if (!word.node.parentElement.closest("[inert]")) checkCover(word);
  document.adoptedStyleSheets = [];

  for (const [index, a] of words.entries()) {
    for (const b of words.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= 1 || down <= 1) continue;
      if (isSticky(a.node.parentElement) === isSticky(b.node.parentElement))
        faults.add(`"${a.word}" meets "${b.word}"`);
    }
  }
  return [...faults];
}
