// The program's sandbox: why there is none, and what a bot did that it forbids.

const OR_WITHOUT = "Mit --no-sandbox (im Code: sandbox: false) laufen die Bots mit deinen Rechten.";

/** @type {typeof import("./sandbox-en.js").en} */
export const de = {
  "error.sandbox_missing": `Die Bots brauchen eine Sandbox, und bubblewrap ist nicht installiert. Installiere es:\n\n    {command}\n\n${OR_WITHOUT}`,
  "error.sandbox_apparmor": `Die Sandbox der Bots startet nicht: {why}\nAb Ubuntu 24.04 muss AppArmor sie einmal erlauben:\n\n    {command}\n\n${OR_WITHOUT}`,
  "error.sandbox_namespaces": `Die Sandbox der Bots startet nicht: {why}\nAuf diesem System sind User-Namespaces abgeschaltet. Schalte sie ein:\n\n    {command}\n\n${OR_WITHOUT}`,
  "error.sandbox_container": `Die Sandbox der Bots startet nicht: {why}\nDieser Container erlaubt in sich keine Sandbox. Starte ihn mit:\n\n    --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined\n\n${OR_WITHOUT}`,
  "error.sandbox_windows": `Windows hat keine Sandbox für die Bots. Führe dies in WSL aus, das „wsl --install“ einrichtet. Bots in JavaScript und Python spielen auch in der Arena auf der Seite sicher.\n${OR_WITHOUT}`,
  "error.sandbox_failed": `Die Sandbox der Bots startet nicht: {why}\nBehebe das, oder nenne mit --sandbox BEFEHL eine andere. Bots in JavaScript und Python spielen auch in der Arena auf der Seite sicher.\n${OR_WITHOUT}`,
  "error.sandbox_shows_files": `Die Sandbox hält nicht: Ein Programm darin hat eine Datei außerhalb seines Ordners gelesen. Nimm das bubblewrap oder sandbox-exec des Systems, ohne --sandbox BEFEHL.\n${OR_WITHOUT}`,
  "error.sandbox_has_network": `Die Sandbox hält nicht: Ein Programm darin hat einen Netzwerkport dieses Rechners erreicht. Nimm das bubblewrap oder sandbox-exec des Systems, ohne --sandbox BEFEHL.\n${OR_WITHOUT}`,
  "error.run_on_windows":
    '{name} hat eine Datei „run“, die Windows nicht starten kann, daher wurde keine Abgabe bewertet. Führe das in WSL aus oder lass diese Abgabe mit --exclude "{name}" weg.',
  "cli.rights":
    "Die Bots laufen mit deinen Rechten und können deine Dateien lesen und ändern. Siehe --sandbox.",
  "cli.not_shown":
    "{folder} steht in PYTHONPATH, aber die Bots können daraus nichts importieren, weil dort auch deine eigenen Dateien liegen. Gib ihren Modulen einen eigenen Ordner.",
  "advice.show":
    "Falls es installiert ist, verbirgt die Sandbox vielleicht einen Ordner, den es braucht. Nenne ihn in der Variable SPIELTISCH_SHOW.",
  "advice.sandbox":
    "Falls es installiert ist, verbirgt deine Sandbox es. Lass deinen Befehl seinen Ordner zeigen, oder lass --sandbox weg.",
  "error.diagnosis.memory": "Der Bot belegte mehr als 2 GiB Speicher und wurde angehalten.",
  "error.diagnosis.disk": "Der Bot schrieb mehr als 512 MiB in Dateien und wurde angehalten.",
  "error.diagnosis.processes":
    "Der Bot hatte mehr als 256 Prozesse und Threads und wurde angehalten.",
  "error.diagnosis.large_compile":
    "Sein Compiler wurde abgebrochen, weil er zu viel Speicher oder Platz brauchte oder zu viel ausgab.",
  "error.diagnosis.slow_start":
    "Der Bot überschritt die Zeit, bevor er seine Eingabe las. Zum Starten hat er fünf Sekunden.",
};
