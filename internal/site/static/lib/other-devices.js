// The menu's way to open plain puluc to a network, or to close it, from any page.

import { toast } from "./announce.js";
import { inform } from "./dialog.js";
import { find, onPress } from "./dom.js";
import { t } from "./i18n.js";
import { shareBox } from "./share.js";

onPress(find("#other-devices"), () => shareBox("/").then((box) => inform(t("site.network.title"), box), toast));
