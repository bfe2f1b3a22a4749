// The rooms need libraries that the games do not, so they are loaded when they are wanted.

import { lackLibrary } from "../storage/libraries.js";

export const loadRooms = () => import("./room-screen.js").catch(lackLibrary);
