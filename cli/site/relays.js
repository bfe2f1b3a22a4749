// Puts the relays of a site into its page.

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * The page then offers no other relay, and its policy allows no other.
 * @param {string} html The text of `index.html`.
 * @param {string[]} relays
 * @param {string} [address] Where other devices open the page, if not where this one has.
 */
export function withRelays(html, relays, address) {
  const origins = new Set(relays.map((relay) => new URL(relay).origin));
  const tags = Object.entries({ relays: relays.join(" "), address }).map(([name, content]) =>
    content ? `<meta name="spieltisch-${name}" content="${escaped(content)}">\n  ` : "",
  );
  return html
    .replace(/(connect-src 'self')( wss: ws:)?/, (_, own) => escaped([own, ...origins].join(" ")))
    .replace("</head>", (end) => tags.join("") + end);
}
