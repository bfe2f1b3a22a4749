// The end of an evening: the podium, and everybody's wins.

import { button, h } from "../../common/dom.js";
import { buttonRow } from "../../common/forms.js";
import { briefName, nameTag } from "../../common/short-names.js";
import { partyFace } from "../../table/cards/faces.js";
import { podiumOf } from "../../table/podium.js";

/**
 * All who have played, the best first. Those with as many wins share a place.
 * @param {import("../room/messages.js").RoomView} view
 */
export function standingsIn({ members, past }) {
  const all = [...members, ...past].filter(({ games }) => games > 0);
  return all
    .toSorted((a, b) => b.wins - a.wins)
    .map((scorer) => ({
      ...scorer,
      place: 1 + all.filter(({ wins }) => wins > scorer.wins).length,
    }));
}

/** @param {import("./room-screen.js").Scene} scene */
export function evening({ stage, room, view }) {
  const t = stage.texts.get;
  const standings = standingsIn(view());
  const names = standings.map(({ name }) => name);
  const places = [...new Set(standings.map(({ place }) => place))];
  const steps = places.map((place) => {
    const sharing = standings.filter((scorer) => scorer.place === place);
    const count = sharing[0]?.wins ?? 0;
    return {
      place,
      faces: sharing.slice(0, 4).map(({ face, bot }) => partyFace(face, Boolean(bot))),
      label: t("podium.place", { number: place, names: sharing.map(({ name }) => name) }),
      score: [
        h("span", { class: "counter" }, `${count}`),
        h("small", {}, t("evening.wins", { count })),
      ],
    };
  });
  const rows = standings.map(({ place, face, bot, wins, games }, index) =>
    h(
      "li",
      {},
      h("b", {}, `${place}`),
      partyFace(face, Boolean(bot)),
      nameTag(index, { names }),
      h("small", {}, t("room.wins", { count: wins, games })),
    ),
  );
  const winners = standings.filter(({ place, wins }) => place === 1 && wins > 0);
  const result = t("evening.winner", {
    count: winners.length,
    names: new Intl.ListFormat(stage.texts.tag).format(
      winners.map(({ name }) => briefName(name, names)),
    ),
  });

  const isClosed = room.visit.ending === "closed";
  function openAnother() {
    stage.standAt(undefined);
    stage.begin();
  }
  const { goHome } = stage;
  const actions = buttonRow(
    goHome && button(t("room.home"), goHome, { class: "button main" }),
    !isClosed && button(t("evening.back"), stage.begin),
    isClosed && !goHome && button(t("evening.another"), openAnother),
  );
  const cheer = h("div", { class: "cheer" }, h("p", {}, result), podiumOf(steps));
  return [
    h(
      "section",
      { class: "box narrow evening" },
      h(
        "p",
        {},
        t(isClosed ? "over.closed" : "evening.left", { you: view().members[view().you]?.isHost }),
      ),
      winners.length > 0 && cheer,
      rows.length > 0 && h("ol", { class: "standings" }, ...rows),
      actions,
    ),
  ];
}
