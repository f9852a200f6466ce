import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'arcade-elements/tetris-well';
import 'arcade-elements/react';

function App() {
  const [score, setScore] = useState(0);
  const [log, setLog] = useState<string[]>([]);
  const note = (line: string) => setLog((lines) => [...lines, line]);
  return (
    <main>
      <output>{score}</output>
      <tetris-well
        rules="modern"
        rows={12}
        time-limit="2:00"
        messages={{ play: 'Go' }}
        ongame-start={() => note('start')}
        ongame-score={(event) => setScore(event.detail.score)}
        ongame-over={(event) => note(event.detail.reason)}
      />
      <p>{log.join(' ')}</p>
    </main>
  );
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
