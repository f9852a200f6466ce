// The score server has packages of its own, so its benchmark lives with it.
import { execSync } from 'node:child_process';

execSync('npm --prefix server run setup');
await import('../../server/test/bench/run.mjs');
