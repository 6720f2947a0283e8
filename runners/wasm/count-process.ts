// The confined process of count.ts. `make` bundles it, since it can read no other file of the package.
import { readFileSync } from 'node:fs';
import type { CountJob } from './count.ts';
import { WasmProgram } from './program.ts';

const {
  build,
  calls,
  budget,
  constantTime,
  conditions = [],
  follow,
}: CountJob = JSON.parse(readFileSync('job.json', 'utf8'));
const program = new WasmProgram(build);
const secrets = constantTime ? 'arguments' : 'none';
const results = [];
let located = false;
for (const [index, args] of calls.entries()) {
  if (follow) {
    results.push(program.follow(args, budget));
    continue;
  }
  const result = program.count(args, conditions[index]?.instructions ?? budget, { ...conditions[index], secrets });
  if (result.diagnostics.length > 0 && result.codeBytes > 0 && !located) {
    result.diagnostics = program.located(args, result, secrets);
    located = true;
  }
  results.push(result);
  if (!result.ok) break;
}
process.stdout.write(JSON.stringify(results));
