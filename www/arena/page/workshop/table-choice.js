// Above the workshop's board: the game, the opponent and the bot's seat.

import { fill, h } from "../../../common/dom.js";
import { choiceField, fieldGrid, numberChoices } from "../../../common/forms.js";
import { infoOf, optionsError, seatCount } from "../../../engine/games.js";

/**
 * @param {import("../main.js").ArenaPage} page
 * @param {() => void} onchange The game, its options or the opponent have changed.
 */
export function tableChoice({ choice, bench, terms, shell: { texts } }, onchange) {
  const t = texts.get;
  const seating = h("div", { class: "seating" });

  function showSeating() {
    const { game, options } = choice;
    const { bots } = infoOf(game);
    // Starting a game says what is wrong with the options.
    const seats = seatCount(game, optionsError(game, options) ? {} : options);
    const rivals = ["human", ...bots];
    if (!rivals.includes(bench.against)) bench.against = bots[0] ?? "human";
    if (bench.seat >= seats) bench.seat = 0;
    const nameOf = (/** @type {string} */ rival) =>
      texts.of(game).get(rival === "human" ? "trial.self" : `bot.${rival}`);
    const rival = choiceField(
      t("against"),
      rivals.map((each) => [each, nameOf(each)]),
      bench.against,
      (against) => {
        bench.against = against;
        onchange();
      },
    );
    const seat = choiceField(
      t("trial.seat"),
      numberChoices(0, seats - 1),
      `${bench.seat}`,
      (number) => {
        bench.seat = Number(number);
      },
    );
    fill(seating, rival, seat);
  }

  const changed = () => {
    showSeating();
    onchange();
  };
  const element = choice.fields(texts, changed, fieldGrid(terms.switchFor("searches", texts)));
  element.classList.add("bar", "table-choice");
  element.lastElementChild?.before(seating);
  showSeating();
  return element;
}
