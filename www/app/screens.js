// What the home page does not need. It is fetched once that is shown, or at once for another address.

export { openMatch } from "../match/local.js";
export { GameScreen } from "../shell/game-screen.js";
export { showFriends } from "./friends.js";
export { showLesson } from "./lesson.js";
export { showSetup } from "./setup.js";
