/**
 * Makes sure of a language's texts. Here they are all imported already. In a site that
 * `spieltisch site` has bundled, this function fetches them.
 * @param {import("./index.js").Language} _language
 */
export async function loadLanguage(_language) {}
