// The games of this site. `spieltisch site` writes a list like this one for its own.

import mauMau from "./mau-mau/index.js";
import metamorphosis from "./metamorphosis/index.js";
import puanPuan from "./puan-puan/index.js";
import ticTacToe from "./tic-tac-toe/index.js";
import uno from "./uno/index.js";

export const KINDS = {
  uno,
  "puan-puan": puanPuan,
  metamorphosis,
  "tic-tac-toe": ticTacToe,
  "mau-mau": mauMau,
};
