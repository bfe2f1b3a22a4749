// What a student is told, and what the teacher should know about a grade.

export const en = {
  "note.several": "Several files play: {files}. {main} did best in the trial games, and was taken.",
  "note.tie": "Several files play equally well: {files}. {main} is the longest, and was taken.",
  "note.other_file":
    "{file} looks like the bot, but failed, and {main} was taken. About {file}: {words}",
  "note.not_on_page":
    "These look like bots too, but run only in the spieltisch program, and were not tried: {files}.",
  "note.unrepeatable":
    "It plays differently under the same seed, so its results cannot be repeated. It may use the clock, or random numbers without its seed.",
  "note.none_plays": "These were tried, and none plays: {files}.",
  "note.untried": "These were not tried: {files}.",
  "note.trivial.first":
    "A bot that always plays the first legal move won {wins} and drew {draws} of {games} games against the reference. So these grades do not show who has thought. Choose other options or a stronger reference.",
  "note.trivial.middle":
    "A bot that always plays the middle legal move won {wins} and drew {draws} of {games} games against the reference. So these grades do not show who has thought. Choose other options or a stronger reference.",
  "note.trivial.last":
    "A bot that always plays the last legal move won {wins} and drew {draws} of {games} games against the reference. So these grades do not show who has thought. Choose other options or a stronger reference.",
  "note.alike":
    "Among the bots without a forfeit, the intervals of the best and the worst overlap. So these grades cannot tell them apart. Play more games, or choose another reference.",
  "grading.passing": "Passed: {count} of {total}",
  "grading.pass": "Passes with so many wins (%)",
  "note.parts_differ":
    "The parts judged it differently, or chose different main files. This is the verdict of the first.",
  "feedback.title": "{game}: feedback for {name}",
  "feedback.result": "Your result",
  "feedback.output": "What the compiler printed",
  "feedback.log": "What your bot logged in a trial game",
  "feedback.pseudonym": "In the report, your bot is called {name}.",
  "grade.counts":
    "Games: {count}. Won: {wins}. Drawn: {draws}. Lost: {losses}, of those by forfeit: {forfeits}.",
  "grade.rank": "That is rank {rank} of {count}, with a rating of {rating}.",
  "grade.final": "In the final it won {wins}, drew {draws} and lost {losses}.",
  "grade.share": "Your bot won {share}% of its games against {name}.",
  "grade.reference": "the reference",
  "grade.passed": "That passes: {pass}% are needed.",
  "grade.failed": "That does not pass: {pass}% are needed.",
  "grade.no_game": "That does not pass, since your bot finished no game.",
  "grade.distinct":
    "Only {distinct} of these games differed. The others repeated one of them move for move.",
  "grade.opening": {
    one: "Each game began with 1 move that was drawn by lot, and was played from every seat.",
    other:
      "Each game began with {count} moves that were drawn by lot, and were played from every seat.",
  },
  "grade.left_out": "Your hand-in did not play in this tournament.",
  "grade.none": "Your hand-in has no grade in this tournament.",
  "grade.main": "The main file was {main}.",
  "error.faulty_reference":
    "The reference {name} does not play, so nobody was graded. Mend it first.",
  "error.bad_pass":
    "A pass mark is a number from 0 to 100, and needs a reference that everybody plays (--against).",
};
