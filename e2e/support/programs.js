import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Returns the path of the first of some programs that is installed. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}
