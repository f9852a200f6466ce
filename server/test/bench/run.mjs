// Each figure is the median of rounds in which its two sides take turns, so that both meet the same disturbances.
// With the word `rooms` after it, only the rooms are measured.
import { DATABASES } from '../support/databases.mjs';
import { benchCampaigns } from './campaigns.mjs';
import { benchPosts } from './posts.mjs';
import { benchRanks } from './ranks.mjs';
import { benchRooms } from './rooms.mjs';

const benches = process.argv[2] === 'rooms' ? [benchRooms] : [benchPosts, benchRanks, benchCampaigns, benchRooms];

for (const [kind, open] of Object.entries(DATABASES)) {
  const databases = await open();
  try {
    for (const bench of benches) await bench(kind, databases);
  } finally {
    await databases.close();
  }
}
