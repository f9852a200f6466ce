// For a page that is rendered on a server. `ArcadeGame` takes what the tag takes.
import { useState } from 'react';
import { ArcadeGame } from 'arcade-elements/react/game';
import 'arcade-elements/tetris-well';

export function Page() {
  const [ending, setEnding] = useState('');
  return (
    <main>
      <ArcadeGame
        as="tetris-well"
        rules="modern"
        timeLimit={90}
        ghost={false}
        messages={{ play: 'Go' }}
        ongame-over={(event) => setEnding(event.detail.reason)}
      />
      <p>{ending}</p>
    </main>
  );
}
