// Installs the browsers for the tests from Debian's own packages.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** As root on Debian. Ubuntu has apt-get too, but its browser packages only point to snaps. */
export const canUseApt = () =>
  process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');

export function aptInstall(name) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options);
}
