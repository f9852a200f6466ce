// Each figure is the median of rounds in which its two sides take turns, so that both meet the same disturbances.
import { DATABASES } from '../support/databases.mjs';
import { benchCampaigns } from './campaigns.mjs';
import { benchPosts } from './posts.mjs';
import { benchRanks } from './ranks.mjs';

for (const [kind, open] of Object.entries(DATABASES)) {
  const databases = await open();
  try {
    await benchPosts(kind, databases);
    await benchRanks(kind, databases);
    await benchCampaigns(kind, databases);
  } finally {
    await databases.close();
  }
}
