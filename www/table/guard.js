// A press belongs to the screen that it was aimed at. For a moment after one press, a second at the
// same place, or of the same key, is taken for its echo.

const HOLD_MILLIS = 450;
/** Echoes this close together keep the hold going. Slower tapping is meant. */
const ECHO_MILLIS = 250;
const NEAR_PIXELS = 24;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest("button, a") : null);

/** Sends `release` when the moment is over. */
export class PressGuard extends EventTarget {
  isHolding = false;
  #last = { control: /** @type {Element | null} */ (null), x: 0, y: 0, time: 0, isKey: false };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {HTMLElement} root */
  constructor(root) {
    super();
    root.addEventListener("click", (click) => this.#pressed(click), true);
    root.addEventListener(
      "pointerdown",
      (touch) => this.#isElsewhere(touch) && this.#release(),
      true,
    );
    root.addEventListener("keydown", (stroke) => this.#typed(stroke), true);
  }

  /**
   * Makes a button that has just appeared wait for the end of the moment.
   * @param {HTMLButtonElement} button
   */
  protect(button) {
    if (!this.isHolding) return button;
    const waiting = new AbortController();
    button.ariaDisabled = "true";
    const ignore = (/** @type {Event} */ click) => click.stopImmediatePropagation();
    button.addEventListener("click", ignore, { capture: true, signal: waiting.signal });
    const enable = () => {
      waiting.abort();
      button.removeAttribute("aria-disabled");
    };
    this.addEventListener("release", enable, { once: true });
    return button;
  }

  /** @param {MouseEvent} click */
  #pressed(click) {
    const control = controlOf(click);
    if (!click.isTrusted || !control) return;
    // The second half of a double click has hit what came in place of its target.
    if (click.detail > 1 && control !== this.#last.control) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    if (!this.isHolding || click.timeStamp - this.#last.time < ECHO_MILLIS) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#release(), HOLD_MILLIS);
    }
    this.isHolding = true;
    this.#last = {
      control,
      x: click.clientX,
      y: click.clientY,
      time: click.timeStamp,
      isKey: click.detail === 0,
    };
  }

  /** @param {PointerEvent} touch */
  #isElsewhere(touch) {
    const { control, x, y } = this.#last;
    return (
      controlOf(touch) !== control && Math.hypot(touch.clientX - x, touch.clientY - y) > NEAR_PIXELS
    );
  }

  /** @param {KeyboardEvent} stroke */
  #typed(stroke) {
    const presses = stroke.key === "Enter" || stroke.key === " ";
    if (!presses || !this.#last.isKey) this.#release();
    if (presses && stroke.repeat && controlOf(stroke)) stroke.preventDefault();
  }

  #release() {
    if (!this.isHolding) return;
    clearTimeout(this.#timer);
    this.isHolding = false;
    this.dispatchEvent(new Event("release"));
  }
}
