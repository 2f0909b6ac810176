// Calls that the type checker must refuse. It fails if one passes, as all would if the
// generated types decayed to `any`. Nothing runs this file.

import { api } from "../static/lib/api.js";

const game = await api("GET /api/games/{id}", { id: "a" });
// @ts-expect-error: a field that no answer has
game.seats.south.nickname;
// @ts-expect-error: a route that is not described
api("GET /api/nowhere");
// @ts-expect-error: a part of the path is missing
api("GET /api/games/{id}");
// @ts-expect-error: a parameter that the route does not take
api("GET /api/games", { pages: 2 });
// @ts-expect-error: an action that there is not
api("POST /api/games/{id}/actions", { id: "a", body: { action: "cheat" } });
