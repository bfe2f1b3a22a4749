/** Runs in a page. Plays Uno's own file with own cards, and gives the top card after two moves. */
export async function playOwnFile(root) {
  await import(`${root}dist/uno.js`);
  const table = Object.assign(document.createElement("spieltisch-game"), {
    game: "uno",
    speed: "instant",
    options: { players: 2, hand_size: 2, deck: ["red-1", "red-2", "blue-1", "blue-2", "red-5"] },
    cards: (card) => Object.assign(document.createElement("b"), { textContent: card }),
  });
  await document.body.appendChild(table).ready;
  await table.play("red-1");
  while (table.state.moves < 2)
    await new Promise((resolve) => table.addEventListener("change", resolve, { once: true }));
  return [...table.shadowRoot.querySelectorAll(".discards b")].at(-1).textContent;
}
