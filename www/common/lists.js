/**
 * A view's field as plain lines and columns have it: a list of lists becomes `name_0`, `name_1`
 * and so on, and all else stays as it is.
 * @param {string} name
 * @param {unknown} value
 * @returns {[string, unknown][]}
 */
export function spread(name, value) {
  if (!Array.isArray(value) || !value.some(Array.isArray)) return [[name, value]];
  return value.flatMap((each, index) => spread(`${name}_${index}`, each));
}
