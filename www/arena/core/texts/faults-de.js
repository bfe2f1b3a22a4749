// What a bot did wrong, and why none could be started.

/** @type {typeof import("./faults-en.js").en} */
export const de = {
  "fault.load": "Der Bot lädt nicht: {message}",
  "fault.no_function": "Dem Bot fehlt „export default function“.",
  "fault.exception": "Der Bot warf einen Fehler: {message}",
  "fault.illegal_move": "Der Bot lieferte „{message}“, und das ist kein erlaubter Zug.",
  "fault.timeout": "Der Bot überschritt die Zeit.",
  "fault.line": "(Zeile {line})",
  "error.diagnosis.empty": "Die Datei ist leer.",
  "error.diagnosis.no_play":
    "Er ruft nie spieltisch.play auf. Beende die Datei mit: spieltisch.play(choose)",
  "error.diagnosis.import":
    "Ein JavaScript-Bot ist eine Datei und kann „{detail}“ nicht importieren.",
  "error.diagnosis.no_source":
    "Die Abgabe enthält keinen Quelltext in JavaScript, Python, Java, C, C++ oder Rust, und von den Archiven werden nur Zips geöffnet. Sie enthält: {detail}",
  "error.diagnosis.no_text": "{detail} ist kein lesbarer Text oder größer als 4 MiB.",
  "error.diagnosis.no_main": "Keine dieser Dateien hat eine main-Funktion: {detail}.",
  "error.diagnosis.unreadable": "Die Abgabe lässt sich nicht entpacken. {detail}",
  "error.diagnosis.no_compiler":
    "Der Bot braucht {detail}, und das ist auf diesem Rechner nicht installiert.",
  "error.diagnosis.compile": "Der Bot lässt sich nicht übersetzen: {detail}",
  "error.diagnosis.slow_compile": "Sein Compiler wurde nach zwei Minuten abgebrochen.",
  "error.diagnosis.no_start": "Der Bot ließ sich nicht starten: {detail}",
  "error.diagnosis.crash": "Der Bot stürzte ab: {detail}",
  "error.diagnosis.early_exit":
    "Der Bot beendete sich vor dem Ende der Partie. Ein Bot liest Zug um Zug, bis seine Eingabe endet.",
  "error.diagnosis.debug_output":
    "Der Bot schrieb „{detail}“ auf die Standardausgabe, die allein für den Zug da ist. Debug-Ausgaben gehören auf die Fehlerausgabe (stderr).",
  "error.diagnosis.no_flush":
    "„{detail}“ steckte in seinem Ausgabepuffer, bis die Zeit um war. Leere den Puffer nach jedem Zug (flush).",
  "error.diagnosis.no_line_end":
    "Der Bot schrieb „{detail}“ ohne Zeilenende und überschritt die Zeit. Beende die Zeile und leere den Puffer (flush).",
  "error.diagnosis.silent":
    "Der Bot überschritt die Zeit ohne jede Antwort. Liest er alle Zeilen mit demselben Reader, antwortet er nach „go“, und leert er seinen Puffer (flush)?",
  "error.diagnosis.crashed_page":
    "Der Bot brachte die Seite zum Absturz, wohl weil er allen Speicher belegte, und wurde nicht mehr gestartet.",
  "error.diagnosis.interrupted":
    "Der Browser hat den Prozess der Bots beendet, wohl weil ein Bot allen Speicher belegte. Spiele noch einmal.",
  crashed: {
    one: "{names} lief, als die Seite oder ihre Bots abstürzten, und hat wohl allen Speicher belegt. Der Bot verliert kampflos, bis sein Code geändert wird.",
    other:
      "{names} liefen, als die Seite oder ihre Bots abstürzten, und haben wohl allen Speicher belegt. Die Bots verlieren kampflos, bis ihr Code geändert wird.",
  },
  "crashed.advice":
    "Falls der Browser aus einem anderen Grund endete, etwa durch einen Stromausfall, gib einen neuen Versuch und trage das Turnier noch einmal aus. Kampflos verlorene Partien bleiben verloren.",
  "crashed.retry": "{name} einen neuen Versuch geben",
  "error.no_sandbox": "Die Content-Security-Policy der Seite verbietet die Sandbox der Bots.",
  "error.slow_start": "Die Sandbox der Bots startete nicht in zehn Minuten. Lade die Seite neu.",
  "error.keeps_crashing":
    "Der Browser beendet immer wieder den Prozess der Bots, und es liegt an keinem einzelnen Bot. Schließe andere Programme und versuche es erneut.",
  "error.no_python":
    "Diese Seite hat kein Python. Wer sie betreibt, kann es mit „npm install --save-exact pyodide@{version}“ und einem neuen Build hinzufügen.",
  "error.python_unreachable":
    "Python ließ sich nicht laden. Beim ersten Mal braucht es eine Verbindung.",
  "error.python_failed": "Python startet in diesem Browser nicht: {why}",
  "error.stopped": "Die Partie wurde angehalten.",
  "error.needs_node":
    "command und sandbox brauchen Node. Ein Browser führt nur JavaScript und Python aus.",
  "error.no_process":
    "Für die Bots ließ sich kein Prozess starten. Prüfe den Sandbox-Befehl. Er meldete: {why}",
  "cli.proving": "Es wird geprüft, ob dieser Rechner ausführen kann: {names}",
  "error.diagnosis.hidden.load": "Der Bot lädt nicht.",
  "error.diagnosis.hidden.no_function": "Der Bot hat keine Funktion.",
  "error.diagnosis.hidden.exception": "Der Bot schlug fehl.",
  "error.diagnosis.hidden.illegal_move": "Der Bot gab keinen erlaubten Zug.",
  "error.diagnosis.hidden.timeout": "Der Bot überschritt die Zeit.",
  "error.diagnosis.flood": "Der Bot gab in einer Partie mehr als 32 MiB aus und wurde angehalten.",
  "error.too_busy":
    "Node startete nicht innerhalb von 30 Sekunden. Der Rechner ist überlastet. Versuche es erneut, oder mit weniger --workers.",
  "error.no_language":
    "Unser eigener Startbot in {language} spielt auf diesem Rechner nicht, daher wurde keine Abgabe bewertet. {why}\n{advice}",
  "advice.install": "Installiere {tool} und nimm es in den PATH auf.",
};
