// Names for files that are made of students' own text, and that every file system takes.

/** At four bytes a letter, a name still fits into the 255 bytes that file systems allow. */
const LONGEST = { word: 45, name: 60 };
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Cn}\p{Cf}]|[. ]$/gu;
/** Windows takes these for devices, whatever their ending. */
const DEVICE = /^(con(in\$|out\$)?|prn|aux|nul|(com|lpt)[\d¹²³]) *(?=\.|$)/i;

/**
 * A student's name and id as one word, which needs no quotes in a command.
 * @param {{ name: string, id?: string }} student
 */
export function wordFor({ name, id }) {
  const words = id && !name.endsWith(`(${id})`) ? `${name}_${id}` : name.replace(/\)$/, "");
  const word = words.normalize().replace(/[^\p{L}\p{M}\p{N}_-]+|^-/gu, "_");
  return [...word].slice(0, LONGEST.word).join("");
}

/** The names in one folder. */
export class FileNames {
  /** @type {Set<string>} */
  #taken = new Set();

  /**
   * A name like `wish`, with its ending, that no earlier one equals on any file system.
   * @param {string} wish
   */
  free(wish) {
    const safe = wish.normalize().replace(FORBIDDEN, "_").replace(DEVICE, "$&_");
    const [ending = ""] = /(?<=.)\.\w{1,10}$/.exec(safe) ?? [];
    const letters = [...safe.slice(0, safe.length - ending.length)];
    const start = letters.slice(0, LONGEST.name).join("").replace(/[. ]$/, "_") || "_";
    let name = start + ending;
    for (let number = 2; this.#taken.has(folded(name)); number++)
      name = `${start}_${number}${ending}`;
    this.#taken.add(folded(name));
    return name;
  }
}

/** @param {string} name */
const folded = (name) => name.toLowerCase().toUpperCase().normalize();
