import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const go = (...args) => promisify(execFile)("go", args, { cwd: new URL("../..", import.meta.url) });
const ending = process.platform === "win32" ? ".exe" : "";

// The debugger's tables only slow the linking.
const program = (source) => (output) => go("build", "-ldflags=-w", "-o", output, source);

const builds = [
  ["PULUC_BIN", `puluc${ending}`, program("./cmd/puluc")],
  ["PULUC_SEEDED_BIN", `seeded${ending}`, program("./e2e/seeded")],
  ["PULUC_SITE", "site", (output) => go("run", "./cmd/puluc-site", output)],
];

// Builds the programs and the static site once for all the workers, except those that their
// variables name, and gives them one folder of solved tables, unless PULUC_CACHE names one.
export default async function build() {
  const folder = mkdtempSync(join(tmpdir(), "puluc-e2e-"));
  process.env.PULUC_CACHE ||= join(folder, "cache");
  const wanted = builds.filter(([variable]) => !process.env[variable]);
  for (const [variable, name] of wanted) process.env[variable] = join(folder, name);
  await Promise.all(wanted.map(([variable, , make]) => make(process.env[variable])));
  return () => rmSync(folder, { recursive: true, force: true });
}
