import { readFileSync } from 'node:fs';
import { talk } from './talk.js';

console.log(JSON.stringify(await talk(readFileSync('story.json'))));
