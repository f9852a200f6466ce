<script setup lang="ts">
import { ref } from 'vue';
import 'arcade-elements/tetris-well';
import 'arcade-elements/vue';

const score = ref(0);
const log = ref<string[]>([]);
</script>

<template>
  <main>
    <output>{{ score }}</output>
    <tetris-well
      rules="modern"
      :rows="12"
      time-limit="2:00"
      :messages="{ play: 'Go' }"
      @game-start="log.push('start')"
      @game-score="score = $event.detail.score"
      @game-over="log.push($event.detail.reason)"
    />
    <p>{{ log.join(' ') }}</p>
  </main>
</template>
