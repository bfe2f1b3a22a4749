// A guest's steps into a room whose link they have.

import { h } from "../../common/dom.js";
import { games } from "../../engine.js";
import { gamePicture } from "../../shell/pictures.js";
import { hostIn } from "../relay/addresses.js";
import { readLink } from "../room/link.js";
import { seenOf, stayIn } from "../room/stays.js";
import { roomProblem } from "../texts/index.js";

/** @type {(joining: import("./joining.js").Joining, link: string) => Promise<unknown>} */
export async function joinByLink(joining, link) {
  const { stage } = joining;
  const { id, fragment, relays, game, host } = readLink(link);
  const facts = { relays: relays.map(hostIn) };
  if (stage.relays.length > 0 && !relays.some((relay) => stage.relays.includes(relay)))
    throw roomProblem("other_relay", facts);
  // So that a reload keeps the invitation.
  stage.standAt(fragment);

  function enter() {
    const { name } = joining.entered;
    // Read only now, since another tab may have been in the room meanwhile.
    const stay = { id, name, term: 0, ...stayIn(id), isOver: undefined };
    return joining.enter(stay.hosted ? stay : { ...stay, fragment }, seenOf(id));
  }
  // Whoever has been here has agreed to the relay, and is let in at once.
  const known = stayIn(id);
  const isAgreed = known?.fragment && `${readLink(known.fragment).relays}` === `${relays}`;
  if (known?.hosted || (isAgreed && known.name)) return enter();

  function describe() {
    const { texts } = joining;
    const offered = games().find((each) => each.id === game)?.id;
    const words =
      offered && texts.get("room.message", { host, game: texts.of(offered).get("name") });
    const above =
      offered && h("div", { class: "invited" }, gamePicture(offered), h("b", {}, words));
    return { above, hint: texts.get("join.via", facts) };
  }
  return joining.askForName(describe, enter);
}
