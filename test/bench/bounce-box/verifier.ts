import { json } from 'node:stream/consumers';
import { verify } from '../../../src/logic/index.js';
import { cpuTime } from './report.js';

const record = await json(process.stdin);
const time = cpuTime(() => verify(record));
console.log(JSON.stringify({ time, megabytes: process.resourceUsage().maxRSS / 1024 }));
