// Filling in a platform's list of grades.

export const en = {
  "grading.worksheet": "Fill in Moodle's worksheet",
  "grading.overwrite": "Replace my own grades and comments too",
  "worksheet.filled": { one: "1 grade was filled in.", other: "{count} grades were filled in." },
  "worksheet.ungraded": "No hand-in was graded for these, so their rows are unchanged: {names}.",
  "worksheet.missing":
    "These have handed in, but no row of the worksheet has their name and number: {names}.",
  "worksheet.no_comments":
    "The worksheet has no column for comments. Switch on “Feedback comments” in the assignment to get them.",
  "error.needs_against": "Grades need a reference that everybody plays (--against).",
  "error.no_worksheet":
    "This is no grading worksheet of Moodle in English or German: it lacks the column “Identifier” or “Grade”.",
  "error.worksheet_row":
    "Row {row} of the worksheet is cut, or has no participant's number. Download the worksheet again.",
  "error.worksheet_points":
    "The worksheet's maximum grade is “{most}”. The assignment must be graded in points, with a maximum under 1000.",
};
