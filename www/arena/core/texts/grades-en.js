// What a student is told, and what the teacher should know about a grade.

export const en = {
  "note.several": "Several files play: {files}. {main} did best in the trial games, and was taken.",
  "note.tie": "Several files play equally well: {files}. {main} is the longest, and was taken.",
  "note.none_plays": "These were tried, and none plays: {files}.",
  "note.untried": "These were not tried: {files}.",
  "note.trivial.first":
    "A bot that always plays the first legal move won {wins} and drew {draws} of {games} games against the reference. So these grades do not show who has thought. Choose other options or a stronger reference.",
  "note.trivial.middle":
    "A bot that always plays the middle legal move won {wins} and drew {draws} of {games} games against the reference. So these grades do not show who has thought. Choose other options or a stronger reference.",
  "note.trivial.last":
    "A bot that always plays the last legal move won {wins} and drew {draws} of {games} games against the reference. So these grades do not show who has thought. Choose other options or a stronger reference.",
  "note.alike":
    "The best and the worst student's intervals overlap, so these grades cannot tell the students apart. Play more games, or choose another reference.",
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
  "grade.left_out": "Your hand-in did not play in this tournament.",
  "grade.main": "The main file was {main}.",
  "error.faulty_reference":
    "The reference {name} does not play, so nobody was graded. Mend it first.",
  "error.bad_pass":
    "A pass mark is a number from 0 to 100, and needs a reference that everybody plays (--against).",
};
