// The stylesheets that every table needs.

export const tableStyles = () => [
  new URL("./theme.css", import.meta.url).href,
  new URL("./layout.css", import.meta.url).href,
  new URL("./news.css", import.meta.url).href,
  new URL("./controls.css", import.meta.url).href,
  new URL("./layers.css", import.meta.url).href,
  new URL("./ending.css", import.meta.url).href,
  new URL("./coach/review.css", import.meta.url).href,
];
