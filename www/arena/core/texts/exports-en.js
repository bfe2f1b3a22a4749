// How a platform's export was read, and the files that go back to it.

export const en = {
  "error.hand_ins_too_large":
    "{name} is too large. The limit is {files} files and {mebibytes} MiB, unpacked.",
  "error.zip_escapes": "{name} was refused, because the path “{path}” in it leaves its folder.",
  "error.zip_damaged": "{name} is damaged, or is no zip.",
  "error.zip_locked": "{name} has a password. Unpack it, and load the folder.",
  reading: {
    one: "{name} was read as {layout}, with 1 hand-in.",
    other: "{name} was read as {layout}, with {count} hand-ins.",
  },
  "reading.one": "{name} was read as one bot.",
  "layout.moodle": "an export of Moodle",
  "layout.studip": "an export of Stud.IP",
  "layout.blackboard": "an export of Blackboard",
  "layout.canvas": "an export of Canvas",
  "layout.ilias": "an export of ILIAS",
  "layout.brightspace": "an export of Brightspace",
  "layout.gradescope": "an export of Gradescope",
  "layout.teams": "an export of Teams",
  "layout.classroom": "an export of GitHub Classroom",
  "layout.folders": "a folder or file for each student",
  "layout.one": "one bot",
  "reading.as": "Read it as {layout}",
  "skipped.nobodys": "Skipped, since they are no student's: {files}",
  "skipped.older": "Skipped, since there is a later version: {files}",
  "skipped.results": "Skipped, since they hold a tournament's results: {files}",
  "skipped.link": "Skipped, since links are not followed: {files}",
  "skipped.litter": "Skipped, since they are a system's or an editor's own: {files}",
  "skipped.unreadable_list":
    "{files} cannot be read, so the students' names are not taken from it. To get them, download the export again.",
  "skipped.other_list":
    "{files} does not describe the files beside it, so the students' names are not taken from it.",
  "skipped.more": "and {count} more",
  "note.team": "Handed in with the team {name}.",
  "note.late": "The platform marks it as late.",
  "note.namesake":
    "Several bots were uploaded under this name, and Stud.IP does not say whether by one student. Each plays. If it is one student, leave the earlier ones out.",
  "note.versions": "Of {count} versions, the latest was taken.",
  "note.engine":
    "It contains a Spieltisch engine, in {file}. Check whether the bot asks our built-in players for its moves.",
  "note.engine_left_out":
    "It contains a Spieltisch engine, in {file}. That file was left out, so the bot cannot use it.",
  "note.unopened": "A zip in it was not opened. {why}",
  "export.feedback": "Feedback pages as zip",
  "export.sources": "Sources as zip",
  "upload.moodle":
    "In the settings of Moodle's assignment, tick “Feedback files”. Then give feedback.zip to “Upload multiple feedback files in a zip”, and check the list of students before you confirm.",
  "upload.ilias":
    "In the settings of ILIAS's exercise, tick feedback by file. Then give feedback.zip to “Multi-Feedback” under “Submissions and Grades”, and tick all files in the list that follows.",
  "upload.canvas":
    "Give feedback.zip to “Re-Upload Submissions” on the page of Canvas's assignment. Canvas names each page after a file of its student, such as bot.py, so tell them to rename it to feedback.html.",
  "upload.guessed":
    "These results do not say which platform the hand-ins came from, so feedback.zip is made for Moodle. For ILIAS or Canvas, add the export again.",
  "upload.by_hand":
    "The upload will not reach these students, so pass their pages on yourself. They lie at the top of feedback.zip: {names}",
  "upload.none": "feedback.zip has a page for each student, for you to pass on.",
  "cli.layout": "If that is wrong, add --layout with one of: {names}.",
  "error.unreadable_list":
    "{name} cannot be read, and only it says whose the files are. Download the export from Stud.IP again, or delete the list if it is not needed.",
  "error.only_results":
    "{name} holds a tournament's results, and no hand-ins. To go on with them, take their tournament.json.",
  "error.wrong_layout": "Nothing in {name} fits the layout “{layout}”.",
  "error.not_a_bot": "It is no zip, and no source in JavaScript, Python, Java, C, C++ or Rust.",
};
