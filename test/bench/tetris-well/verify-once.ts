// Verifies the record on standard input in a fresh process, and prints the time and the whole process's peak memory.
import { readFileSync } from 'node:fs';
import { verify } from '../../../src/logic/index.js';

const record: unknown = JSON.parse(readFileSync(0, 'utf8'));
const start = performance.now();
verify(record);
console.log(JSON.stringify({ time: performance.now() - start, megabytes: process.resourceUsage().maxRSS / 1000 }));
