// The repositories of GitHub Classroom.

/** @import { Layout } from "../layouts.js" */

/**
 * `gh classroom clone student-repos` writes `sheet-1-submissions/sheet-1-login/`.
 * @type {Layout}
 */
export const classroom = (_, top) => (full) => {
  const [, , id, path] =
    /(?:^|\/)([^/]+)-submissions\/\1-([^/]+)\/(.+)/.exec(`${top}/${full}`) ?? [];
  return id && path ? { name: id, id, path } : undefined;
};
