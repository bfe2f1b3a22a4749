// Writes dist/custom-elements.json, from which editors complete our tags. Its words are those of the
// manual's tables, so the two cannot differ.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/shell.js";

/** @param {string} page */
const read = (page) => readFileSync(join(root, "docs/embed", page), "utf8");

/** @param {string} cell */
const namesIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, name = ""]) => name);

/**
 * Each name in the first column of the table with that heading, and what the second says of it.
 * @param {string} text
 * @param {string} heading
 */
function entriesOf(text, heading) {
  const table = text.split("\n\n").find((block) => block.startsWith(`| ${heading} `)) ?? "";
  const rows = table.split("\n").slice(2);
  return rows.flatMap((row) => {
    const [, names = "", words = ""] = row.split("|");
    const description = words.trim().replace(/\[(.*?)\]\(.*?\)/g, "$1");
    return namesIn(names).map((name) => ({ name, description }));
  });
}

/** @param {{ name: string, description: string }} entry A method's name has its parameters. */
function memberOf({ name, description }) {
  const [, method, list = ""] = /(\w+)\((.*)\)/.exec(name) ?? [];
  if (!method) return { kind: "field", name, description };
  const parameters = list ? list.split(", ").map((each) => ({ name: each })) : [];
  return { kind: "method", name: method, description, parameters };
}

/** @type {(path: string, name: string, tagName: string, text: string, looks: object) => object} */
function moduleOf(path, name, tagName, text, looks) {
  const attributes = entriesOf(text, "Attribute");
  const members = entriesOf(text, "Member");
  const reflected = attributes.filter((each) => !members.some(({ name }) => name === each.name));
  const declaration = { name, module: path };
  return {
    kind: "javascript-module",
    path,
    declarations: [
      {
        kind: "class",
        name,
        customElement: true,
        tagName,
        attributes,
        members: [...reflected.filter((each) => !each.name.includes("-")), ...members].map(
          memberOf,
        ),
        events: entriesOf(text, "Event").map((event) => ({
          ...event,
          type: { text: event.name === "change" ? "Event" : "CustomEvent" },
        })),
        ...looks,
      },
    ],
    exports: [
      { kind: "js", name, declaration },
      { kind: "custom-element-definition", name: tagName, declaration },
    ],
  };
}

export function writeManifest() {
  const table = read("embedding.md");
  /** @param {string} start How the sentence begins that lists them. */
  const listed = (start) =>
    namesIn(read("look.md").split(start)[1]?.split(/\.\s/)[0] ?? "").map((name) => ({ name }));
  const looks = { cssProperties: listed("You can set"), cssParts: listed("has the parts") };
  const modules = [
    moduleOf("www/element.js", "SpieltischGame", "spieltisch-game", table, looks),
    moduleOf("www/room.js", "SpieltischRoom", "spieltisch-room", read("room.md"), looks),
  ];
  const manifest = JSON.stringify({ schemaVersion: "2.1.0", modules }, null, 2);
  writeFileSync(join(root, "dist/custom-elements.json"), `${manifest}\n`);
}
