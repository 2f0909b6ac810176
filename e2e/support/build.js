import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

// Builds the programs and the static site once for all the workers, except those that PULUC_BIN,
// PULUC_SEEDED_BIN and PULUC_SITE name, and gives them one folder of solved tables, unless PULUC_CACHE names one.
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "puluc-e2e-"));
  const cwd = new URL("../..", import.meta.url);
  process.env.PULUC_CACHE ||= join(folder, "cache");
  for (const [variable, source] of Object.entries({ PULUC_BIN: "./cmd/puluc", PULUC_SEEDED_BIN: "./e2e/seeded" })) {
    if (process.env[variable]) continue;
    process.env[variable] = join(folder, basename(source) + (process.platform === "win32" ? ".exe" : ""));
    execFileSync("go", ["build", "-o", process.env[variable], source], { cwd, stdio: "inherit" });
  }
  if (!process.env.PULUC_SITE) {
    process.env.PULUC_SITE = join(folder, "site");
    execFileSync("go", ["run", "./cmd/puluc-site", process.env.PULUC_SITE], { cwd, stdio: "inherit" });
  }
  return () => rmSync(folder, { recursive: true, force: true });
}
