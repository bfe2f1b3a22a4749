// Importing this loads every language at once, for functions that cannot wait for one.

import de from "./de.js";
import es from "./es.js";
import fr from "./fr.js";
import { translations } from "./languages.js";

for (const [language, texts] of Object.entries({ de, es, fr })) translations.set(language, texts);
