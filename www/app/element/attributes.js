// Reads and writes the attributes of an element.

import { problem } from "../../texts/problem.js";

/**
 * @param {string} name
 * @param {unknown} value
 */
export function jsonOf(name, value) {
  try {
    return typeof value === "string" ? value : JSON.stringify(value);
  } catch {
    throw problem("bad_property", { name });
  }
}

/** @type {(element: Element, name: string, value: unknown) => void} */
export function reflect(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, jsonOf(name, value));
}

/** @type {(element: Element, name: string) => any} */
export function parsed(element, name) {
  try {
    return jsonIn(element, name) ?? null;
  } catch {
    return null;
  }
}

/** @type {(element: Element, names: string[]) => void} What was assigned before the class was defined hides a setter. */
export function takeEarly(element, names) {
  for (const name of names) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 */
export function jsonIn(element, name) {
  const text = element.getAttribute(name);
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw problem("bad_json", { name });
  }
}

/**
 * @template {string} Value
 * @param {Element} element
 * @param {string} name
 * @param {Value[]} names The first is the default.
 */
export function oneOf(element, name, names) {
  const given = element.getAttribute(name) ?? names[0];
  const value = names.find((each) => each === given);
  if (!value) throw problem("bad_attribute", { name, names });
  return value;
}

/**
 * Gives each of these attributes a property of the same name.
 * @param {{ prototype: Element }} elements Their class.
 * @param {string[]} names
 */
export function addProperties({ prototype }, names) {
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return this.getAttribute(name);
      },
      set(value) {
        reflect(this, name, value);
      },
    });
  }
}
