// The Worker that writes the guide's pages and QR codes, which a game does not need.

import { loadWords, runGo } from "./go.js";

runGo(loadWords());
