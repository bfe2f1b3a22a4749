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
  const { id, fragment, relays, game, host, linkNumber } = readLink(link);
  const facts = { relays: relays.map(hostIn) };
  if (stage.relays.length > 0 && !relays.some((relay) => stage.relays.includes(relay)))
    throw roomProblem("other_relay", facts);
  // So that a reload keeps the invitation.
  stage.standAt(fragment);

  /** What this device knows of the room, unless that has moved to other relays since. */
  function known() {
    const stay = stayIn(id);
    const own =
      stay?.hosted?.linkNumber ?? (stay?.fragment ? readLink(stay.fragment).linkNumber : -1);
    return own >= linkNumber ? stay : undefined;
  }
  function enter() {
    // Read only now, since another tab may have been in the room meanwhile.
    const stay = known();
    const fresh = { id, fragment, name: joining.entered.name, term: 0 };
    return joining.enter(stay ? { ...stay, isOver: undefined } : fresh, stay && seenOf(id));
  }
  // Whoever has been here has agreed to the relay, and is let in at once.
  if (known()?.name) return enter();

  function describe() {
    const { texts } = joining;
    const offered = games().find((each) => each.id === game)?.id;
    const words =
      offered && texts.get("room.message", { host, game: texts.of(offered).get("name") });
    const above =
      offered && h("div", { class: "invited" }, gamePicture(offered, texts), h("b", {}, words));
    return { above, hint: texts.get("join.via", facts) };
  }
  return joining.askForName(describe, enter);
}
