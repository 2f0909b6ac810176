// The Worker that solves one table, whose rules are its name.

import { runGo } from "./go.js";

runGo(undefined, self.name);
