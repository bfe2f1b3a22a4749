// Filling in a platform's list of grades.

export const en = {
  "grading.worksheet": "Fill in Moodle's worksheet or Canvas's gradebook",
  "grading.overwrite": "In the worksheet, replace my own grades and comments too",
  "grading.column": "Assignment in the gradebook",
  "worksheet.filled": { one: "1 grade was filled in.", other: "{count} grades were filled in." },
  "worksheet.updated": "These grades from an earlier run have changed: {names}.",
  "worksheet.own_grades":
    "These have a grade of your own, which stays: {names}. Their feedback pages do not know of it. To replace it, give --overwrite, or use the switch on the page.",
  "worksheet.own_comments":
    "These got their grade, and keep the words of your own comment: {names}. Moodle's worksheet has no links or formatting, so the upload removes those.",
  "worksheet.overwritten": "Your own grade or comment was replaced for these: {names}.",
  "worksheet.locked": "These got no grade, since the platform does not let it be changed: {names}.",
  "worksheet.withdrawn.moodle":
    "These were left out after they had got a grade. No upload can take that away, so delete it in Moodle: {names}.",
  "worksheet.withdrawn.canvas":
    "These were left out after they had got a grade, and the import takes it away: {names}.",
  "worksheet.uncommented":
    "These were left out, so the comment of an earlier run is removed: {names}.",
  "worksheet.ungraded": "No hand-in was graded for these, so their rows are unchanged: {names}.",
  "worksheet.by_name":
    "These were found by their name or group alone, so check that the file is this assignment's: {names}.",
  "worksheet.missing":
    "These have handed in, but no row is certainly theirs, so enter their grades yourself: {names}.",
  "worksheet.no_comments":
    "The worksheet has no column for comments. Switch on “Feedback comments” in the assignment to get them.",
  "worksheet.zero":
    "No points are written as 0.000001, since the newest Moodle skips a plain 0. Moodle stores it as 0.",
  "worksheet.upload.moodle":
    "In the assignment's submissions, choose “Upload grading worksheet” and give it worksheet.csv. Moodle skips everybody who got a grade or feedback after your download. Then download the worksheet and fill it in again. Or tick “Allow updating records that have been modified more recently in Moodle than in the spreadsheet”, which also replaces what you have entered since.",
  "worksheet.upload.canvas":
    "In Canvas, open “Grades”, choose “Import” and give it worksheet.csv. It holds only the column “{title}”. If you have graded in that column after your export, export and fill it in again, or the import undoes that.",
  "error.needs_against": "Grades need a reference that everybody plays (--against).",
  "error.no_worksheet":
    "This is neither Moodle's grading worksheet in English or German, with the columns “Identifier” and “Grade”, nor Canvas's gradebook, with “Student”, “ID” and “Section”.",
  "error.worksheet_format":
    "This is no CSV file, but a spreadsheet (.xlsx, .xls or .ods) or a zip. Take the file as you downloaded it, or save it as “CSV UTF-8”.",
  "error.worksheet_text":
    "The worksheet is no readable text, or is larger than 4 MiB. Take the file as you downloaded it, or save it as “CSV UTF-8”.",
  "error.worksheet_row":
    "The row that begins with “{start}” does not fit the columns, or has no student's number. Download the file again.",
  "error.worksheet_points":
    "The maximum grade is “{most}”. The assignment must be graded in points.",
  "error.worksheet_thousands":
    "The maximum grade “{most}” may have three decimals, or may be in thousands. Take the file as you downloaded it.",
  "error.other_worksheet":
    "The worksheet does not have the numbers of those who handed in, so it seems to be another assignment's or another course's. Download it from where the hand-ins came.",
  "error.no_assignments":
    "The gradebook lacks the row “Points Possible”, or has no assignment. Publish the assignment, and export the gradebook again.",
  "error.which_column":
    "Which assignment gets the grades? Choose one of these, in the program with --column and its title or number: {names}.",
};
