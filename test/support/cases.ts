/** The lines of a file in test/cases, parsed. */
export async function loadCases(name) {
  const response = await fetch(new URL(`../cases/${name}.jsonl`, import.meta.url));
  return (await response.text()).trim().split('\n').map((line) => JSON.parse(line));
}
