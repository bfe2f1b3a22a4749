// What a bot did wrong, and why none could be started.

export const en = {
  "fault.load": "The bot does not load: {message}",
  "fault.no_function": "The bot has no “export default function”.",
  "fault.exception": "The bot threw an error: {message}",
  "fault.illegal_move": "The bot returned “{message}”, which is no legal move.",
  "fault.timeout": "The bot ran out of time.",
  "fault.line": "(line {line})",
  "error.diagnosis.empty": "The file is empty.",
  "error.diagnosis.no_play":
    "It never calls spieltisch.play. End the file with: spieltisch.play(choose)",
  "error.diagnosis.import": "A JavaScript bot is one file, and cannot import “{detail}”.",
  "error.diagnosis.no_source":
    "It has no source in JavaScript, Python, Java, C, C++ or Rust, and the only archives that are opened are zips. It holds: {detail}",
  "error.diagnosis.no_text": "{detail} is no readable text, or larger than 4 MiB.",
  "error.diagnosis.no_main": "None of these files has a main function: {detail}.",
  "error.diagnosis.unreadable": "The hand-in cannot be unpacked. {detail}",
  "error.diagnosis.no_compiler": "It needs {detail}, which is not installed on this machine.",
  "error.diagnosis.compile": "It does not compile: {detail}",
  "error.diagnosis.slow_compile": "Its compiler was stopped after two minutes.",
  "error.diagnosis.no_start": "It could not be started: {detail}",
  "error.diagnosis.crash": "It crashed: {detail}",
  "error.diagnosis.early_exit":
    "It exited before the game was over. A bot reads turn after turn, until its input ends.",
  "error.diagnosis.debug_output":
    "It printed “{detail}” on standard output, which is for the move alone. Print debug output to standard error (stderr).",
  "error.diagnosis.no_flush":
    "“{detail}” was stuck in its output buffer until the time was up. Flush standard output after each move.",
  "error.diagnosis.no_line_end":
    "It printed “{detail}” without a line end, and ran out of time. End the line, then flush.",
  "error.diagnosis.silent":
    "It ran out of time without any answer. Does it read all lines with one reader, answer after “go”, and flush its output?",
  "error.diagnosis.crashed_page":
    "It crashed the page, most likely by taking all memory, and was not run again.",
  "error.diagnosis.interrupted":
    "The browser ended the bots' process, most likely because a bot took all memory. Play again.",
  crashed: {
    one: "{names} was running when the page or its bots crashed, most likely by taking all memory. It forfeits its games until its code is changed.",
    other:
      "{names} were running when the page or its bots crashed, most likely by taking all memory. They forfeit their games until their code is changed.",
  },
  "crashed.advice":
    "If the browser ended for another reason, such as a power cut, give another try, and run the tournament again. Games that were forfeited stay lost.",
  "crashed.retry": "Give {name} another try",
  "error.no_sandbox": "The page's Content-Security-Policy forbids the bots' sandbox.",
  "error.slow_start": "The bots' sandbox did not start within ten minutes. Reload the page.",
  "error.keeps_crashing":
    "The browser keeps ending the bots' process, and no one bot is to blame. Close other programs, and try again.",
  "error.no_python":
    "This site has no Python. Its owner can add it with “npm install --save-exact pyodide@{version}” and a new build.",
  "error.python_unreachable": "Python could not be fetched. The first time, it needs a connection.",
  "error.python_failed": "Python does not start in this browser: {why}",
  "error.stopped": "The game was stopped.",
  "error.needs_node":
    "A command or a sandbox needs Node. A browser runs only JavaScript and Python.",
  "error.no_process":
    "No process could be started for the bots. Check the sandbox command. It said: {why}",
  "cli.proving": "Checking that this machine can run: {names}",
  "error.diagnosis.hidden.load": "The bot does not load.",
  "error.diagnosis.hidden.no_function": "The bot has no function.",
  "error.diagnosis.hidden.exception": "The bot failed.",
  "error.diagnosis.hidden.illegal_move": "The bot gave no legal move.",
  "error.diagnosis.hidden.timeout": "The bot ran out of time.",
  "error.diagnosis.flood": "It printed more than 32 MiB in one game, and was stopped.",
  "error.too_busy":
    "Node did not start within 30 seconds. The machine is too busy. Try again, or with fewer --workers.",
  "error.no_language":
    "Our own {language} starter does not play on this machine, so no hand-in was judged. {why}\n{advice}",
  "advice.install": "Install {tool}, and put it on the PATH.",
};
