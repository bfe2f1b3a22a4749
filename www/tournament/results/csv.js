/**
 * Rows as CSV that a spreadsheet opens as UTF-8, and in which no text can become a formula.
 * @param {(string | number)[][]} rows
 * @param {string} [language] Where it writes a decimal comma, spreadsheets expect semicolons.
 */
export function csv(rows, language = "en") {
  const [point, separator] = (0.5).toLocaleString(language).includes(",") ? [",", ";"] : [".", ","];
  /** @param {string | number} value */
  const cell = (value) => {
    if (typeof value === "number") return String(value).replace(".", point);
    // Moodle writes this for "never", and by itself it is no formula.
    if (value === "-") return '"-"';
    // Where the list separator is a semicolon, a spreadsheet starts a new cell there, quotes or not.
    const safe = value.replace(/(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])/g, "$1'$2");
    return `"${safe.replaceAll('"', '""')}"`;
  };
  return `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}
