// If the page's modules never start, this says why. It is a plain script that imports nothing, so
// that it runs where they cannot.

(() => {
  /** @type {(english: string, german: string) => void} */
  const explain = (english, german) => {
    const [first, second] = document.querySelectorAll(".unstarted p");
    if (!first || !second) return;
    first.textContent = english;
    first.setAttribute("role", "alert");
    second.textContent = german;
  };

  function findMissingFile() {
    /** @type {(path: string) => Promise<string>} */
    const ifMissing = (path) =>
      fetch(path).then((response) => {
        const isScript = /script/.test(response.headers.get("Content-Type") || "");
        return response.ok && isScript ? "" : path;
      });
    return fetch("files.json")
      .then((response) => response.json())
      .then((/** @type {string[]} */ paths) =>
        Promise.all(paths.filter((path) => /^(?!vendor).*\.js$/.test(path)).map(ifMissing)),
      )
      .then((paths) => paths.find(Boolean));
  }

  /** @param {string | undefined} file */
  function explainMissing(file) {
    if (file?.startsWith("pkg/")) {
      explain(
        `The engine is missing: ${file}. Build it, and publish the folder pkg too. A pkg/.gitignore keeps it out of git.`,
        `Die Engine fehlt: ${file}. Baue sie und veröffentliche auch den Ordner pkg. Eine pkg/.gitignore hält ihn aus git fern.`,
      );
    } else if (file) {
      explain(
        `The server does not send ${file} as JavaScript.`,
        `Der Server liefert ${file} nicht als JavaScript.`,
      );
    } else {
      explain(
        "A script could not be fetched. Check the connection and reload. The browser's console names the file.",
        "Ein Skript war nicht zu erreichen. Prüfe die Verbindung und lade neu. Die Konsole des Browsers nennt die Datei.",
      );
    }
  }

  addEventListener(
    "error",
    (/** @type {Event} */ event) => {
      if (event instanceof ErrorEvent) {
        const place = `${event.message} (${event.filename}:${event.lineno})`;
        explain(
          `A script has an error, or this browser is too old: ${place}`,
          `Ein Skript hat einen Fehler, oder dieser Browser ist zu alt: ${place}`,
        );
      } else if (location.protocol === "file:") {
        explain(
          "This page needs a web server. From a disk, open spieltisch.html instead.",
          "Diese Seite braucht einen Webserver. Öffne von der Festplatte stattdessen spieltisch.html.",
        );
      } else if (event.target instanceof HTMLScriptElement) {
        findMissingFile().then(explainMissing, () => explainMissing(undefined));
      }
    },
    true,
  );
})();
