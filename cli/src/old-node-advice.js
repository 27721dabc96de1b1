/**
 * What to tell someone whose Node is too old. Plain JavaScript, since the npm scripts ask before
 * anything is installed.
 *
 * @param {string} version
 */
export function oldNodeAdvice(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined;
  return `Node ${version} is too old: install 20.19, 22.12 or later from https://nodejs.org.`;
}
