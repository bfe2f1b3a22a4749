/**
 * One of the bundles that `npm run build` makes of www/libraries. After a bare `wasm-pack build`
 * it is missing, and this resolves to undefined.
 * @param {URL} address
 */
export function library(address) {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ address.href).catch(() => undefined);
}
