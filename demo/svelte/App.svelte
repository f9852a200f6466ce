<script lang="ts">
  import 'arcade-elements/tetris-well';
  import 'arcade-elements/svelte';

  let score = $state(0);
  const log: string[] = $state([]);
</script>

<main>
  <output>{score}</output>
  <tetris-well
    rules="modern"
    rows={12}
    time-limit="2:00"
    messages={{ play: 'Go' }}
    ongame-start={() => log.push('start')}
    ongame-score={(event) => (score = event.detail.score)}
    ongame-over={(event) => log.push(event.detail.reason)}
  ></tetris-well>
  <p>{log.join(' ')}</p>
</main>
