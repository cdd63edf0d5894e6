import { run } from "./processes.ts";

let updated: Promise<unknown> | undefined;

function apt(...args: string[]): Promise<string> {
  // Another program, such as an unattended upgrade, may hold the lock for a while.
  const command = [
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
    "-oDPkg::Lock::Timeout=300",
    ...args,
  ];
  return process.getuid?.() === 0
    ? run("env", command, { quiet: true })
    : run("sudo", ["env", ...command]);
}

/** Installs packages of Debian or Ubuntu. */
export async function installByApt(...packages: string[]): Promise<void> {
  await (updated ??= apt("update"));
  await apt("install", "--yes", "--no-install-recommends", ...packages);
}
