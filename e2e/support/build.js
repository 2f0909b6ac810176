import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Builds the binary once for all the workers, unless PULUC_BIN names one, and
// gives them one folder of solved tables, unless PULUC_CACHE names one.
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "puluc-e2e-"));
  process.env.PULUC_CACHE ||= join(folder, "cache");
  if (!process.env.PULUC_BIN) {
    process.env.PULUC_BIN = join(folder, process.platform === "win32" ? "puluc.exe" : "puluc");
    const cwd = new URL("../..", import.meta.url);
    execFileSync("go", ["build", "-o", process.env.PULUC_BIN, "./cmd/puluc"], { cwd, stdio: "inherit" });
  }
  return () => rmSync(folder, { recursive: true, force: true });
}
