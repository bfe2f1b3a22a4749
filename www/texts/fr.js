/** @type {import("./languages.js").Translation} */
export default { page: {} };
